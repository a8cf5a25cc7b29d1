title: Der Schnellkurs
summary: >-
  Das waren alle Regeln fürs Spielen. Am Ende der Partie zahlen die anderen dem Sieger ihre
  restlichen Punkte. Mehr dazu, und wie man gut spielt, steht in den Lektionen.

exchange:
  say: >-
    Die Reihenfolge: 6 bis 10, Bube, Dame, König, Ass. Anna, die *Geberin*, hat {7H} aufgedeckt:
    Herz ist *Trumpf* und *sticht* jede andere Farbe. Zuerst darf jeder reihum *tauschen*: Karten
    *ablegen* und gleich viele vom *Talon* ziehen.
  question: Leg die zwei kleinsten Karten ab.
  hint: Tipp die Nummern von {7C} und {6D} und drück dann Enter.
  done: Du ziehst {8C} und {AD}.

follow:
  say: >-
    Jeder legt eine Karte, das ist ein *Stich*. Boris sitzt links von Anna und *spielt aus*. Wenn du
    kannst, musst du *bedienen*, also dieselbe Farbe legen.
  done: Anna macht den Stich mit dem höchsten Pik, {AS}.

go-higher:
  say: >-
    Wer den Stich macht, spielt aus. Kannst du in der Farbe alle *überbieten*, musst du es tun.
  done: Der Stich gehört dir.

lead:
  say: >-
    Jeder Stich zieht einen *Punkt* von deinen {start} ab. Wer zuerst bei 0 ist, gewinnt die
    *Partie*. Hier hast du freie Wahl.
  question: Spiel dein Ass aus.
  hint: Du hast nur ein Ass, {AD}.
  done: Aber Anna hat kein Karo und gewinnt mit einem Trumpf.

trump:
  say: "Kannst du nicht bedienen, musst du *stechen*, wenn du Trumpf hast."
  done: Dein Trumpf macht den Stich.

last-trick:
  say: Fünf Stiche sind eine *Runde*. Das ist der letzte.
  done: Beide bedienen.

crow:
  say: Wer in einer Runde keinen Stich macht, *kräht* und bekommt {crow} {crow:Punkt|Punkte} dazu.
  done: Boris kräht. Das war deine erste Runde!

trump-ace:
  say: >-
    Ein paar Regeln fehlen noch. Neue Karten: Spielst du aus und hast das *Trumpf-Ass*, muss es
    heraus.
  done: Über {AD} kommt niemand.

highest-trump:
  say: Neue Karten. Spielt ein anderer Trumpf aus, musst du deinen *höchsten Trumpf* legen.
  done: Anna macht den Stich und zieht noch einmal Trumpf.

pass:
  say: >-
    Es gibt einen Ausweg: Zweimal pro Runde darfst du *passen* und legst dann keine Karte. Nur wer
    ausspielt, darf das nicht.
  question: Rette deinen Buben.
  hint: Drück p und dann Enter.
  done: Du behältst {JS} und darfst noch einmal passen.

overtrump:
  say: >-
    Boris hat gestochen. Trumpf legen musst du trotzdem, aber nicht *überstechen*: Auch ein
    kleinerer ist erlaubt.
  done: Beide Trümpfe gehen.

trumped:
  say: Neue Karten. Überbieten musst du auch dann, wenn schon jemand gestochen hat.
  done: Boris macht den Stich und zieht dir im nächsten deinen einzigen Trumpf.

throw:
  say: Hast du weder die Farbe noch Trumpf, darfst du *abwerfen*, was du willst.
  done: Jede Karte war erlaubt.

stock:
  say: >-
    Zu viert oder fünft kann der Talon knapp werden. Du darfst nur so viele Karten ablegen, wie er
    noch hergibt.
  done: Mehr als zwei liegen nicht mehr da.

check-follow:
  say: Jetzt fünf Aufgaben ohne Hilfe. Mal sehen, was schon sitzt.
  done: Beide Karos bedienen.

check-highest-trump:
  done: Nur dein höchster Trumpf, {KH}.

check-trump:
  done: Ohne Pik musst du stechen, egal mit welchem Trumpf.

check-trump-ace:
  done: Nur das Trumpf-Ass, {AS}.

check-higher:
  done: Nur {KH} überbietet.
