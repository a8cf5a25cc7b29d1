# Stepping through a scenario, or a match in a log.
title: Replay
which: Which scenario?
which-match: Which match?
scenario: scenario
log: log
opening: >-
  Its rules: {rules}. At each step you see the hand of the player who moves, and "you" means that
  player.
fails: This {source} disagrees with the rules, first at step {step}. Skip (g) goes there.
no-table: Hahn cannot be played by {players}, so the match does not begin.
table: The scenario expects a table of {players} to be refused, but the rules allow it.
to-move: "{who!c} is to move."
holds: "{who!c} {who:holds|hold} {cards:cards}."
tries: "{who!c} {who:tries|try} to {deed}."
bad-deal: This deal is refused.
allowed: allowed
refused: refused
refused-by: refused under {rule}
judged: The {source} rightly expects this to be {wanted}.
misjudged: But the {source} expects this to be {wanted}.
agrees: "As the scenario expects: {fields}."
differs: The {source} expects {field} to be {wanted}, but by the rules it is {actual}.
absent: The {source} expects {field} to be {wanted}, but in this phase there is none.
passed: The end. The {source} agrees with the rules.
failed: The end. The {source} does not agree with the rules.
