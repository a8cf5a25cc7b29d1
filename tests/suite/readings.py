"""A few readings that have every pair of values between them."""

from hahn_ref.game import OPTION_VALUES, STANDARD
from hahn_ref.suite.generated.covering import Pool, cover

_OPTIONS = [Pool.of_values(option, values) for option, values in OPTION_VALUES.items()]
MIXED_READINGS = [
    STANDARD.changed(dict(zip(OPTION_VALUES, row, strict=True)))
    for row in cover(_OPTIONS, "readings")
]
