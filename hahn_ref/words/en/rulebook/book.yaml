# The headings and labels around the rules.
ruling: "Our ruling:"
ruling-when: "Our ruling, with `{setting}`:"
title: The rules of Hahn
source: "source: {items:list}"
no-source: not in the source
options: "{count:option|options}: {options:list}"
bears-on: an option that bears on {rules:list}; its details are our ruling
standard: " (standard)"
why-open: "Why it is open:"
more: >-
  To see one rule or option with examples, name it: `hahn rules must-beat`. An item of the source
  works too: `hahn rules S13`.
examples: Examples
no-examples: >-
  No single game can show this rule, so it has its own check: `hahn check --rule {rule}`.
case: Case {id}
place: in {place}
item: The source, item {item}
find-it: In the German text, look for “{words}”.
our-reading: "Our reading:"
cases: Cases
with-ruling: " (with a ruling of ours)"
run-them: "To run them: `hahn check --rule {item}`."

# For one table. {settings} are those in which it departs from the standard.
standard-table: This table plays the standard reading.
table: This table plays `{settings}`, and otherwise the standard reading.
at-this-table: " (at this table)"
standard-at-this-table: " (standard, and at this table)"
not-in-force: This rule does not come into play at this table.
house-number: At this table the number is a house rule, `{setting}`. The source has {usual}.

# Only on the page in docs/. Its glossary gives each term in `other-language` too.
other-language: de
made-by: >-
  <!-- Made from hahn_ref/words/en/rulebook/ by `{command}`. Edit the data, not this page. -->
for-whom: >-
  This page has every rule, under its permanent id, and is also [in German](rules.de.md) and
  [in Russian](rules.ru.md). Together with [the protocol](protocol.md), it is all that the author of
  an engine needs. For a quicker start, see [the guide to the rules](guide-rules.md).
glossary: Glossary
term-columns: term | in German | meaning
mistranslation-columns: in the source | Russian | what is meant | in proper German
source-columns: item | find it by | what it says | rules | cases
our-own: "These rules are wholly ours:"
our-columns: rule | cases
