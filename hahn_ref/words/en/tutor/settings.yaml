# What the tutor remembers, and the pages on which the rules of a table are chosen.
title: Settings
which: Choose a line to change it.
name: "Name: {value}"
no-name: none
language: "Language: {value}"
locale: as the system's
rules: "House rules: {value}"
standard: none
overridden: "For this run only, and not remembered: {settings}."
greeting: Good to have you here, {name}.

rules-title: House rules
done: Done
restore: Back to the standard rules
usual: "{value} (standard)"
pass-unless-chosen: Until you choose, two or three players pass a trick, and four or five sit out.
house:
  start: "Starting score: {value}"
  crow: "Points for crowing: {value}"
meaning:
  start: Everyone starts with {start} {start:point|points}.
  crow: Crowing adds {crow} {crow:point|points}.

ask:
  name: What is your name? Leave it empty for none.
  language: Which language?
  level: How well should the opponents play?
  start: With how many points does everyone start?
  crow: How many points does a deal without a trick add?
  value: Which do you play?

reset:
  line: Reset progress
  warning: This erases your record of all lessons and rules, for good. Settings and matches stay.
  sure: Erase it?
  keep: No, keep it
  erase: Yes, erase it
  done: Your progress is reset.

bounds: Please give a number from {least} to {most}.
bad-name: "{word} will not do: a name has 1 to {most} visible characters"
table-size: a table seats {least} to {most} players, not {count}
name-twice: two players are called {name}; add a letter to tell them apart
