"""Seeded matches between the computer's players, and what they show about a reading.

`simulate(Plan(...))` gives a `Summary`. It depends on the plan alone, not on the number of cores.
`command` is `hahn-tutor simulate`.
"""

from hahn_tutor.simulate.estimates import Estimate
from hahn_tutor.simulate.matches import Plan
from hahn_tutor.simulate.summary import Summary, simulate

__all__ = ["Estimate", "Plan", "Summary", "simulate"]
