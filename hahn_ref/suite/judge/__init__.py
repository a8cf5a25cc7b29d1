"""From an engine's replies to a result, and to the rule at fault."""
