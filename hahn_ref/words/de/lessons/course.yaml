title: Der Schnellkurs
summary: >-
  Das waren alle Regeln fürs Spielen. Am Ende der Partie zahlen die anderen dem Sieger ihre
  restlichen Punkte. Mehr dazu, und wie man gut spielt, steht in den Lektionen.

opening: |-
  Hahn ist ein Kartenspiel. Wer zuerst von {start} *Punkten* auf 0 kommt, gewinnt die *Partie*.
  Alle legen eine Karte, und die beste macht den *Stich*: ein Punkt weniger.
  Wer keinen der fünf Stiche einer *Runde* macht, *kräht*: {crow} dazu. Wer am Ende die meisten hat, ist der *Hahn*.

exchange:
  say: >-
    Anna, die *Geberin*, zeigt ihre letzte Karte, {7H}: Also ist Herz *Trumpf* und *sticht* die
    anderen Farben. Kleine Karten gewinnen selten, darum *tauschen*: *ablegen* und vom *Talon* ziehen.
  question: Leg die zwei kleinsten Karten ab.
  hint: Die Sechs ist am kleinsten, das Ass am höchsten. Wähle {7C} und {6D}.
  done: Du ziehst {8C} und {AD}.

follow:
  say: Boris, links von Anna, *spielt aus*. Du musst *bedienen*, also dieselbe Farbe legen.
  done: Annas Ass ist am höchsten.

go-higher:
  say: Wer den Stich macht, spielt aus. Kannst du in der Farbe *überbieten*, musst du es.
  done: Dein Stich.

lead:
  say: Du hast freie Wahl. Asse gewinnen oft.
  question: Spiel dein Ass aus.
  hint: Du hast nur ein Ass, {AD}.
  done: Aber Anna hat kein Karo und sticht.

trump:
  say: "Kannst du nicht bedienen, musst du *stechen*, wenn du Trumpf hast."
  done: Dein Stich.

last-trick:
  say: Eine Karte hast du noch.
  hint: Spiel deine letzte Karte aus.
  done: Beide bedienen.

crow:
  say: Die Runde ist zu Ende.
  done: Boris kräht und bekommt {crow} {crow:Punkt|Punkte} dazu. Das war deine erste Runde!

overtrump:
  say: >-
    Neue Karten. Boris hat gestochen. Trumpf legen musst du trotzdem, aber nicht *überstechen*: Auch
    ein kleinerer ist erlaubt.
  done: Jeder Trumpf geht. Dein Bube gewinnt.

trump-ace:
  say: Spielst du aus und hast das *Trumpf-Ass*, muss es heraus.
  done: Darüber kommt niemand.

throw:
  say: Neue Karten. Hast du weder die Farbe noch Trumpf, darfst du *abwerfen*, was du willst.
  done: Jede Karte war erlaubt.

trumped:
  say: Überbieten musst du auch dann, wenn schon jemand gestochen hat.
  done: Den Stich macht trotzdem Boris.

highest-trump:
  say: Neue Karten. Spielt ein anderer Trumpf aus, musst du deinen *höchsten Trumpf* legen.
  done: Annas Ass macht den Stich.

pass:
  say: >-
    Zweimal pro Runde darfst du *passen* und legst dann keine Karte. Nur wer ausspielt, darf das
    nicht.
  question: Passe, um deinen Buben zu retten.
  hint: Wähle Passen statt einer Karte.
  done: Du darfst noch einmal passen.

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
