"""Scenario files in YAML, read and written. The format is described in docs/scenarios.md."""
