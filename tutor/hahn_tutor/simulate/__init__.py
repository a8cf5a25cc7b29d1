"""Seeded matches between the computer's players, and what they show about a reading.

`simulate(Plan(...))` gives a `Summary`. It depends on the plan alone, not on the number of cores.
`command` is `hahn-tutor simulate`.
"""
