"""Fits a script to an engine with house numbers, or one that cannot be given a whole setup.

`cases` fits a whole Case, `routes` finds the way from a new match to a setup, and `score_plans`
says how the tricks must fall on that way.
"""
