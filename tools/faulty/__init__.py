"""A second engine, and the mistakes planted in it to measure what the suite catches."""

from tools.faulty.engine import Engine
from tools.faulty.fault import FAULTS, Fault, Kind
from tools.faulty.faults import (  # noqa: F401 (importing them fills FAULTS)
    chance,
    dealing,
    exchange,
    following,
    leading,
    passing,
    refusals,
    reshuffle,
    scoring,
    taking,
    views,
)
from tools.faulty.narrowing import fault_named, narrowed_faults
from tools.faulty.showing import witness

__all__ = ["FAULTS", "Engine", "Fault", "Kind", "fault_named", "narrowed_faults", "witness"]
