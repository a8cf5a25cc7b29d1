# `hahn rules --html`: the words around the rules.
no-id: --html und --sheet schreiben alle Regeln; lass {word} weg
subtitle: Erst in einer Minute, dann vollständig
tally: "{rules} Regeln, {options} Optionen und {cases} Szenarien"
skip: Zu den Regeln springen
contents: Inhalt
to-the-tutor: Lernen und spielen
link-to: "Link auf: {title}"
made: Erzeugt von Hahn {version}; die Referenz-Engine hat jedes Szenario durchgespielt.

search:
  label: Suche
  hint: Regeln durchsuchen
  found: "Treffer:"
  nothing: Nichts gefunden.
  rule: Regel
  option: Option
  item: Quelle
  note: Hinweis
  term: Begriff
  case: Szenario

in-a-minute: Das Spiel in einer Minute
see-also: "Siehe auch:"
how-to-read:
  title: So liest man die Szenarien
  text: >-
    Zu jeder Regel gehören Szenarien, und `hahn check` prüft eine Engine mit jedem davon. Der Tisch
    zeigt mit offenen Karten den Augenblick, um den es geht. Karten, die das Szenario nicht nennt,
    sind ergänzt.
source:
  title: Die Quelle, Stelle für Stelle
  text: >-
    Jede Stelle der Quelle führt, in unseren Worten, zu ihren Regeln und zu den Szenarien, die sie
    festhalten.
  rules: "Regeln:"

other-rulings: Was eine andere Option ändern würde
scenarios: "{count} {count:Szenario|Szenarien}"
more-cases: "{count} {count:weiterer Fall|weitere Fälle} mit allen Karten"
other-tables: "{count} {count:Szenario|Szenarien} für andere Tische"
would-change: "{count} {count:Szenario verläuft|Szenarien verlaufen} mit dem anderen Wert anders"
one-position: "Dieselbe Lage unter beiden Werten:"
with: Bei
move-by-move: Zug um Zug
our-ruling: unsere Festlegung

# On the table.
taken: Stich {number} ging an {name}.
stock: "Talon: {count}"
dealer: Geber
sits-out: setzt aus
points: "{count} {count:Punkt|Punkte}"
tricks: "{count} {count:Stich|Stiche}"
