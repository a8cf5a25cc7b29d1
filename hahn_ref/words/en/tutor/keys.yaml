# What the keys do, for the foot of the screen.
choose: choose
mark: mark
space: Space
control-c: Ctrl-C
play: play
answer: OK
proceed: go on
read-on: read on
keep: keep all
discard: discard {count}
type: type a number
or-type: or type, like QS
