"""From an engine's replies to a result, and to what is at fault.

`runner` sends each case to the engine. `comparing` finds the first state that is wrong,
`diagnosis` where that began, and `blame` the rule, or `slips` that no rule is to blame.
Once all cases are run, `joint_blame` looks at the failures together, and `second_look` puts the
smallest to the engine again, with the help of `repeating` and `side_effects`.
"""
