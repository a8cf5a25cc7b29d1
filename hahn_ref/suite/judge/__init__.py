"""From an engine's replies to a result, and to the rule at fault.

`runner` sends each case to the engine. `comparing` finds the first state that is wrong,
`diagnosis` where that began, and `blame` the rule; only `runner` and `side_effects` ask an engine.
Once all cases are run, `side_effects` and `joint_blame` take a second look at the failures.
"""
