# Stepping through a scenario.
title: Replay
which: Which scenario?
opening: >-
  Its rules: {rules}. At each step you see the hand of the player who moves, and "you" means that
  player.
fails: This scenario disagrees with the rules, first at step {step}. Skip (g) goes there.
no-table: Hahn cannot be played by {players}, so the match does not begin.
table: The scenario expects a table of {players} to be refused, but the rules allow it.
to-move: "{who!c} is to move."
holds: "{who!c} {who:holds|hold} {cards:cards}."
tries: "{who!c} {who:tries|try} to {deed}."
bad-deal: This deal is refused.
allowed: allowed
refused: refused
refused-by: refused under {rule}
judged: The scenario rightly expects this to be {wanted}.
misjudged: But the scenario expects this to be {wanted}.
agrees: "As the scenario expects: {fields}."
differs: The scenario expects {field} to be {wanted}, but by the rules it is {actual}.
absent: The scenario expects {field} to be {wanted}, but in this phase there is none.
passed: The end. The scenario agrees with the rules.
failed: The end. The scenario does not agree with the rules.
