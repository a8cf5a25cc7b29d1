"""Fits a script to an engine with house numbers, or one that cannot be given a whole setup.

`routes` finds the way from a new match to a setup: `score_plans` says how the tricks must fall,
`earlier_deals` finds cards for that, and `turning` moves the seats. `cases` fits a whole Case.
"""
