# Bad input that a player can meet. Each follows the name of the file at fault, if there is one.
unknown:
  rule or option: unknown rule or option {word}
  lesson: unknown lesson {word}
  level: unknown level {word}
  rule: unknown rule {word}
  case: unknown case {word}
  option: unknown option {word}
  value: "unknown value of {option}: {word}"
  key: unknown key {word}
  other: unknown {kind} {word}
mistakes: "{count} mistakes:"
too-many-mistakes: "{count} mistakes, at which the reading stopped:"
meant: "{cause}; did you mean '{word}'?"
choices: "{cause}; expected one of: {words}"

lesson-number: unknown lesson {word}; a number from 1 to {count} will do
no-drill: the rule {rule} has no positions to drill; see `hahn rules {rule}`
no-match: no match is saved here
no-folder: --data-dir needs the name of a folder
setting: "{word} is not OPTION=VALUE, as in pass=deal"
house-number: "{name} is a whole number from {least} to {most}, not {word}"
set-twice: "{option} is set to both {first} and {second}"

no-suit: "{word} is not a suit; write C, D, H or S, or ♣, ♦, ♥ or ♠"
no-rule: "{cause}; `hahn rules` shows them all"
no-card: "{word} is not a card; write a rank (6 7 8 9 10 J Q K A) and a suit (C D H S), as in 10H"
mixed-card: "{word} is not a card; write {card} or, in {language}, {spelt}"
ten-or-ace: "{word}: T is the ten in English but the ace (туз) in Russian; write 10{suit} or A{suit}"
low-card: "{word} is not in the deck, whose lowest rank is 6"

hand-size: a hand has 1 to {most} cards, not {count}
trick-size: at most {most} cards are played before a player's turn, not {count}
held-and-played: "{card} is in both --hand and --trick, but the deck has only one"
card-twice: "{card} is there twice, but the deck has only one"

missing: no such file or folder
missing-meant: no such file or folder; did you mean {path}?
no-file: is not a file
no-pdf: Hahn writes no PDF; write a page named .html, and print that to PDF from a browser
unreadable: "cannot be read: {why}"
unwritable: "cannot be written: {why}"
too-big: is over the limit of {mebibytes} MiB
no-text: is not text that Hahn can read; save it as UTF-8
damaged-text: is not {encoding} text; save it as UTF-8
empty: is empty
several-documents: holds several documents
no-scenario: holds no scenario
no-script: holds only trials of chance and of views, and no game to go through
newer: format {number} is newer than this Hahn reads; upgrade it
bad-deal: this deal breaks the rule {rule}

yaml: "not valid YAML: {why}"
document: the document
item: an item of {name}
no-key: "{name} lacks the key '{word}'"
must-be:
  single: "{name} must be a single value, but is {found}"
  number: "{name} must be a whole number of at most 15 digits, but is {found}"
  from: "{name} must be a number from {least}, but is {found}"
  between: "{name} must be a number from {least} to {most}, but is {found}"
  flag: "{name} must be true or false, but is {found}"
  list: "{name} must be a list, but is {found}"
  mapping: "{name} must be a mapping of keys to values, but is {found}"
found: {empty: empty, list: a list, mapping: a mapping}
