number: Antworte bitte mit einer ganzen Zahl, in Ziffern.
nothing: Tipp zuerst deine Antwort ein und drück dann Enter.
proceed: Hier gibt es nichts zu beantworten. Mit Enter geht es weiter.
no-card: Nenne eine Karte oder ihre Nummer von 1 bis {count}.
one-card: Bitte nur eine Karte.
card: "{word} ist keine Karte dieses Spiels. So geht es: Herz 10, Pik Dame oder 1 bis {count}."
option: Antworte bitte mit einer Zahl von 1 bis {count}.
discards: Wähle Karten zum Ablegen, oder 0, um alle zu behalten.
not-here: "{word} geht auf dieser Seite nicht."
mark-first: Markiere zuerst deine Antwort, mit ihrer Nummer oder der Leertaste.

words:
  pass: passen passe
  keep: keine behalten
