# `hahn rules --html`: the words around the rules.
no-id: --html and --sheet write all the rules, so leave out {word}
subtitle: In a minute, and then in full
tally: "{rules} rules, {options} options and {cases} scenarios"
skip: Skip to the rules
contents: Contents
to-the-tutor: Learn and play
link-to: "Link to: {title}"
made: Made by Hahn {version}, with the reference engine playing every scenario.

search:
  label: Search
  hint: Search the rules
  found: "Found:"
  nothing: Nothing found.
  rule: Rule
  option: Option
  item: Source
  note: Note
  term: Term
  case: Scenario

in-a-minute: The game in a minute
see-also: "See also:"
how-to-read:
  title: How to read the scenarios
  text: >-
    Each rule comes with its scenarios, and `hahn check` runs every one of them against an engine.
    The table shows the moment that a scenario is about, with all hands open. Cards that the scenario
    does not name are filled in.
source:
  title: The source, item by item
  text: >-
    Each item of the source, in our words, leads to the rules that state it and to the scenarios
    that encode it.
  rules: "Rules:"

other-rulings: What another option would change
scenarios: "{count} {count:scenario|scenarios}"
more-cases: "{count} further {count:case|cases}, with every card given"
other-tables: "{count} {count:scenario|scenarios} for other tables"
would-change: "{count} {count:scenario goes|scenarios go} otherwise under the other value"
one-position: "One position under both values:"
with: With
move-by-move: Move by move
our-ruling: our ruling

# On the table.
taken: "{name} has taken trick {number}."
stock: "Stock: {count}"
dealer: dealer
sits-out: sits out
points: "{count} {count:point|points}"
tricks: "{count} {count:trick|tricks}"
