# Small words, commands, keys, and what is said when a typed line makes no sense.
you: {en: you, de: du}
seat: {en: "{name} (seat {number})", de: "{name} (Platz {number})"}
none: {en: none, de: keine}
nobody: {en: nobody, de: niemand}
"yes": {en: "Yes", de: Ja}
"no": {en: "No", de: Nein}
keep: {en: keep, de: behalten}
pass: {en: pass, de: passen}
pass.short: {en: pass, de: passe}
look: {en: look, de: ansehen}
more: {en: more, de: mehr}
what-next: {en: "What now?", de: "Wie geht es weiter?"}
spelt-card: {en: "{rank} of {suit}", de: "{suit}-{rank}"}
rank.J: {en: jack, de: Bube}
rank.Q: {en: queen, de: Dame}
rank.K: {en: king, de: König}
rank.A: {en: ace, de: Ass}

command.why: {en: why, de: warum}
command.rule: {en: rule, de: Regel}
command.hint: {en: hint, de: Tipp}
command.solution: {en: solution, de: Lösung}
command.coach: {en: coach, de: Rat}
command.grade: {en: review, de: Rückblick}
command.undo: {en: undo, de: Rücknahme}
command.previous: {en: previous, de: vorher}
command.jump: {en: skip, de: springen}
command.save: {en: save, de: speichern}
command.back: {en: back, de: zurück}
command.quit: {en: quit, de: Ende}

keys.choose: {en: choose, de: wählen}
keys.mark: {en: mark, de: markieren}
keys.space: {en: Space, de: Leertaste}
keys.control-c: {en: Ctrl-C, de: Strg-C}
keys.play: {en: play, de: spielen}
keys.answer: {en: OK, de: OK}
keys.proceed: {en: go on, de: weiter}
keys.keep: {en: keep all, de: alle behalten}
keys.discard: {en: "discard {count}", de: "{count} ablegen"}
keys.type: {en: type a number, de: Zahl eintippen}
keys.or-type: {en: "or type, as in QS", de: "oder tippen: Pik Dame"}

puzzled.number:
  en: Please answer with a whole number, such as 12.
  de: Antworte bitte mit einer ganzen Zahl, etwa 12.
puzzled.proceed:
  en: There is nothing to answer here. Press Enter to go on.
  de: Hier gibt es nichts zu beantworten. Mit Enter geht es weiter.
puzzled.no-card:
  en: Name a card, or give its number from 1 to {count}.
  de: Nenne eine Karte oder ihre Nummer von 1 bis {count}.
puzzled.one-card: {en: "Just one card, please.", de: "Bitte nur eine Karte."}
puzzled.card:
  en: "{word} is no card of this game. Try 10H, queen of spades, or a number from 1 to {count}."
  de: "{word} ist keine Karte dieses Spiels. So geht es: Herz 10, Pik Dame oder 1 bis {count}."
puzzled.option:
  en: Please answer with a number from 1 to {count}.
  de: Antworte bitte mit einer Zahl von 1 bis {count}.
puzzled.mark-first:
  en: Mark your answer first, with its number or with Space.
  de: Markiere zuerst deine Antwort, mit ihrer Nummer oder der Leertaste.

trouble.unreadable:
  en: "{error}. The file is left as it is, and nothing is saved in it until you mend or move it."
  de: >-
    Diese Datei lässt sich nicht lesen: {error}. Sie bleibt, wie sie ist, und darin wird nichts
    gespeichert, bis du sie reparierst oder verschiebst.
trouble.unwritable:
  en: "{error}. You can go on, but what you do is not saved. --data-dir chooses another folder."
  de: >-
    Speichern ist nicht möglich: {error}. Du kannst trotzdem weitermachen. Mit --data-dir wählst du
    einen anderen Ordner.

# The plain mode says in words what the screen shows by signs and places.
tone.allowed: {en: "Allowed.", de: "Erlaubt."}
tone.refused: {en: "Not allowed.", de: "Nicht erlaubt."}
tone.hint: {en: "Hint:", de: "Tipp:"}
tone.warning: {en: "Note:", de: "Achtung:"}
plain.step: {en: ", step {number} of {total}", de: ", Schritt {number} von {total}"}
plain.commands: {en: "Commands: {commands}.", de: "Befehle: {commands}."}
plain.proceed: {en: "Press Enter to go on.", de: "Weiter mit Enter."}
plain.number: {en: "Type a number.", de: "Gib eine Zahl ein."}
plain.option: {en: "Type a number.", de: "Gib eine Nummer ein."}
plain.options: {en: "Type one number or several.", de: "Gib eine oder mehrere Nummern ein."}
plain.suggested: {en: "Enter alone takes {number}.", de: "Enter allein wählt {number}."}
plain.card: {en: "Type a card or its number.", de: "Gib eine Karte oder ihre Nummer ein."}
plain.card-or-pass:
  en: Type a card or its number, or pass.
  de: Gib eine Karte oder ihre Nummer ein, oder „passen“.
plain.cards:
  en: Type the cards or their numbers.
  de: Gib die Karten oder ihre Nummern ein.
plain.discards:
  en: Type the cards or their numbers, or none.
  de: Gib die Karten oder ihre Nummern ein, oder „keine“.
plain.discards-or-pass:
  en: Type the cards or their numbers, or none, or pass.
  de: Gib die Karten oder ihre Nummern ein, oder „keine“ oder „passen“.
