number: Antworte bitte mit einer ganzen Zahl, in Ziffern.
amount: Antworte bitte mit einem Betrag, etwa 2 oder 0,50.
nothing: Tipp zuerst deine Antwort ein und drück dann Enter.
proceed: Hier gibt es nichts zu beantworten. Mit Enter geht es weiter.
no-card: Nenne eine Karte oder ihre Nummer von 1 bis {count}.
one-card: Bitte nur eine Karte.
card: "{word} ist keine Karte dieses Spiels. So geht es: Herz 10, Pik Dame oder 1 bis {count}."
option: Antworte bitte mit einer Zahl von 1 bis {count}.
discards: Wähle Karten zum Ablegen, oder 0, um alle zu behalten.
not-here: "{word} geht auf dieser Seite nicht."
mark-first: Markiere zuerst deine Antwort, mit ihrer Nummer oder der Leertaste.

how:
  names: "Setze Kommas dazwischen: Anna, Boris, Clara"
  trumps: Tippe Kreuz, Pik, Herz oder Karo.
  trick: Tippe etwa Herz 10, Pik Dame. Nur Enter, wenn nichts liegt.
  hand: Mit Enter allein siehst du, wer den Stich macht.
  leader: Nenne alle, etwa Herz 10, Pik Dame.
  same: Enter allein übernimmt {names:series}.
  tricks: Tippe etwa {example}. Ein p vermerkt ein Passen, 0p heißt also kein Stich, einmal gepasst.
  passes: Tippe etwa {example}. Für jedes Passen kommt ein p dazu, 0p heißt also kein Stich, einmal gepasst.
  sitting-out: Tippe etwa {example}, mit - für alle, die ausgesetzt haben.

words:
  pass: passen passe
  save: speichern
  keep: keine behalten
