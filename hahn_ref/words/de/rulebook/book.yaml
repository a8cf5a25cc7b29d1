# The headings and labels around the rules.
ruling: "Unsere Festlegung:"
ruling-when: "Unsere Festlegung bei `{setting}`:"
title: Die Regeln von Hahn
source: "Quelle: {items:list}"
no-source: nicht in der Quelle
options: "{count:Option|Optionen}: {options:list}"
bears-on: eine Option zu {rules:list}; die Einzelheiten sind unsere Festlegung
standard: " (Standard)"
why-open: "Warum das offen ist:"
more: >-
  Beispiele zu einer Regel oder Option zeigt etwa `hahn rules must-beat --lang de`, die Testfälle zu
  einer Stelle der Quelle `hahn rules S13 --lang de`.
examples: Beispiele
no-examples: >-
  An einem einzelnen Spielverlauf lässt sich diese Regel nicht zeigen; `hahn check --rule {rule}`
  prüft sie eigens.
case: Fall {id}
place: in {place}
item: Die Quelle, Stelle {item}
find-it: Im Text zu finden an den Worten „{words}“.
our-reading: "So lesen wir das:"
cases: Testfälle
with-ruling: " (mit unserer Festlegung)"
run-them: "Ausführen lassen sie sich mit `hahn check --rule {item}`."

# For one table. {settings} are those in which it departs from the standard.
standard-table: An diesem Tisch gilt die Standardlesart.
table: An diesem Tisch gilt `{settings}`, im Übrigen die Standardlesart.
at-this-table: " (an diesem Tisch)"
standard-at-this-table: " (Standard, auch an diesem Tisch)"
not-in-force: An diesem Tisch kommt diese Regel nicht zum Tragen.
house-number: Die Zahl ist an diesem Tisch eine Hausregel, `{setting}`. In der Quelle steht {usual}.

# Only on the page in docs/. Its glossary gives each term in `other-language` too.
other-language: en
made-by: <!-- Erzeugt aus hahn_ref/words/de/rulebook/ mit `{command}`. Nicht hier ändern. -->
for-whom: >-
  Diese Seite enthält jede Regel unter ihrer festen Kennung; es gibt sie auch [auf
  Englisch](rules.md) und [auf Russisch](rules.ru.md). Zusammen mit [dem Protokoll](protocol.md)
  (auf Englisch) genügt sie, um eine Engine zu schreiben.
glossary: Glossar
term-columns: Begriff | englisch | Bedeutung
mistranslation-columns: in der Quelle | russisch | gemeint ist | englisch
source-columns: Stelle | zu finden an | Inhalt | Regeln | Testfälle
our-own: "Diese Regeln stammen ganz von uns:"
our-columns: Regel | Testfälle
