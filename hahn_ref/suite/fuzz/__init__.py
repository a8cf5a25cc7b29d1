"""Random matches against the reference, and the shrinking of a difference."""
