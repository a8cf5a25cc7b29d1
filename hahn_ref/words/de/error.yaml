unknown:
  rule or option: "{word} ist keine Regel und keine Option"
  lesson: unbekannte Lektion {word}
  level: unbekannte Spielstärke {word}
  rule: unbekannte Regel {word}
  case: unbekannter Fall {word}
  option: unbekannte Option {word}
  value: "unbekannter Wert für {option}: {word}"
  key: unbekannter Schlüssel {word}
  other: "unbekannt: {word} ({kind})"
mistakes: "{count} Fehler:"
too-many-mistakes: "{count} Fehler; weiter wurde nicht gelesen:"
meant: "{cause}; meintest du '{word}'?"
choices: "{cause}; möglich sind: {words}"

lesson-number: unbekannte Lektion {word}; möglich ist eine Zahl von 1 bis {count}
no-drill: zur Regel {rule} gibt es keine Aufgaben; siehe `hahn rules {rule}`
no-match: hier ist keine Partie gespeichert
no-folder: --data-dir braucht den Namen eines Ordners
setting: "{word} hat nicht die Form OPTION=WERT, wie pass=deal"
house-number: "{name} ist eine ganze Zahl von {least} bis {most}, nicht {word}"
set-twice: "{option} ist zugleich auf {first} und {second} gesetzt"

no-suit: "{word} ist keine Farbe; schreibe Kreuz, Karo, Herz oder Pik"
no-rule: "{cause}; `hahn rules` zeigt alle"
no-card: "{word} ist keine Karte; schreibe Farbe und Wert, wie Herz-10"
mixed-card: "{word} ist keine Karte; schreibe {card} (English) oder {spelt} ({language})"
ten-or-ace: >
  {word}: T ist im Englischen die Zehn, im Russischen aber das Ass (туз);
  schreibe 10{suit} oder A{suit}
low-card: "{word} ist nicht im Spiel; die niedrigste Karte ist die 6"

hand-size: eine Hand hat 1 bis {most} Karten, nicht {count}
trick-size: vor dem eigenen Zug liegen höchstens {most} Karten im Stich, nicht {count}
held-and-played: "{card:card} steht in --hand und in --trick, ist aber nur einmal im Spiel"
card-twice: "{card:card} steht zweimal da, ist aber nur einmal im Spiel"

missing: Datei oder Ordner nicht gefunden
missing-meant: Datei oder Ordner nicht gefunden; meintest du {path}?
no-file: ist keine Datei
no-pdf: Hahn schreibt kein PDF; schreibe eine Seite mit der Endung .html und drucke sie im Browser als PDF
unreadable: nicht lesbar ({why})
unwritable: nicht beschreibbar ({why})
too-big: ist größer als die erlaubten {mebibytes} MiB
no-text: ist kein Text, den Hahn lesen kann; speichere die Datei als UTF-8
damaged-text: ist kein Text in {encoding}; speichere die Datei als UTF-8
empty: ist leer
several-documents: enthält mehrere Dokumente
no-scenario: enthält kein Szenario
no-script: enthält nur Prüfungen von Zufall und Sicht, aber keinen Spielverlauf
newer: Format {number} ist zu neu für diese Version von Hahn; installiere eine neuere
bad-deal: so zu geben verstößt gegen die Regel {rule}

yaml: kein gültiges YAML ({why})
document: im Dokument
item: in {name}
no-key: "{name}: der Schlüssel '{word}' fehlt"
must-be:
  single: "{name}: erwartet ist ein einzelner Wert, nicht {found}"
  number: "{name}: erwartet ist eine ganze Zahl mit höchstens 15 Ziffern, nicht {found}"
  from: "{name}: erwartet ist eine Zahl ab {least}, nicht {found}"
  between: "{name}: erwartet ist eine Zahl von {least} bis {most}, nicht {found}"
  flag: "{name}: erwartet ist true oder false, nicht {found}"
  list: "{name}: erwartet ist eine Liste, nicht {found}"
  mapping: "{name}: erwartet sind Schlüssel mit Werten, nicht {found}"
found: {empty: ein leerer Wert, list: eine Liste, mapping: Schlüssel mit Werten}
