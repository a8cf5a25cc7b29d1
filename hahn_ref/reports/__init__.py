"""A run of the suite, written out for people and for their tools."""
