# The commands, as they are shown and as they may be typed.
why: why
rule: rule
hint: hint
solution: solution
coach: coach
more: more
grade: review
change: change …
dispute: dispute
last-trick: last trick
sheet: sheet
undo: undo
redo: redo
previous: previous
jump: skip
save: export
settings: settings
language: language / Sprache
back: back
quit: quit
