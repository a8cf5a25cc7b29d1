turn: "{who!c} {who:ist|bist} dran: Es geht reihum nach links."
exchange-order: >-
  {who!c} {who:ist|bist} dran: Getauscht wird einmal reihum, links vom Geber geht es los.
first-lead: "{who!c} {who:spielt|spielst} aus: Es beginnt der Spieler links vom Geber."
passed-over: Wer aussetzt, wird übersprungen.
winner-leads: Also {who:spielt|spielst} {who} zum nächsten aus.
next-dealer: "{who!c} {who:gibt|gibst} als Nächstes: Das Geben wandert einen Platz nach links."
no-crow: Alle, die mitgespielt haben, haben einen Stich, also kräht niemand.
points: "{who!c} {who:kommt|kommst} von {before} auf {after}."
goes-on: Niemand ist bei 0, also geht die Partie weiter.
most: >-
  Im Talon {stock:liegt|liegen} {stock} {stock:Karte|Karten}. Du ziehst so viele, wie du ablegst,
  und darfst deshalb höchstens {most} deiner fünf ablegen, egal welche.
most-with-reshuffle: >-
  Im Talon {stock:liegt|liegen} {stock} {stock:Karte|Karten}, und notfalls kommen die abgelegten
  wieder dazu. Du darfst also alle fünf ablegen.
likewise: Aus demselben Grund {count:ist|sind} auch {cards:cards} erlaubt.
right: Richtig! {text}
not-quite: Nicht ganz. {text}
solution: "Die Lösung: {answer}. Gezeigte Lösungen zählen nicht."
explained-first: Du hast vorher nachgesehen, deshalb zählt diese Antwort nicht.
deck: Jede Farbe hat {all} Karten. Von dieser siehst du {seen}, also fehlen {hidden}.
players: Hahn ist für {least} bis {most} Spieler, und ihr seid {players}.
start-score: Jeder beginnt mit {start} {start:Punkt|Punkten}, und {who} {who:hat|hast} {points}.
deal: >-
  Es geht links vom Geber los und dann reihum, also {who:bekam|bekamst} {who} die Karten
  {numbers:series}.
open: Du kennst deine eigenen Karten, auch die abgelegten, alle gespielten Karten und jede Anzahl.
hidden: Was die anderen halten oder abgelegt haben, bleibt verdeckt, und der Talon auch.

allowed:
  pass-card: Du passt, statt eine Karte zuzugeben, und behältst alle. {left}
  pass-deal: Du passt, statt zu tauschen, und setzt diese Runde aus. {left}
  pass-again: Einmal darfst du noch passen.
  pass-last: Das war dein letztes Passen.

wrong:
  more-allowed: >-
    {count:Diese Karte ist|Diese Karten sind} erlaubt, aber es fehlt noch mindestens eine.
  more-trumps: Du hast noch mehr Trümpfe.
  no-trump: "{card:card} ist keiner deiner Trümpfe."

loses:
  no-card: "{who!c} {who:hat|hast} in diesem Stich keine Karte gelegt."
  lower: "{card:card} ist hier nicht die höchste Karte dieser Farbe. Es gilt: 6 7 8 9 10 B D K A."
  trumped: "{card:card} hat zwar die ausgespielte Farbe, aber im Stich liegt ein Trumpf."
  off-suit: >-
    {card:card} hat nicht die ausgespielte Farbe und ist kein Trumpf, kann also nicht gewinnen.

beside:
  pass: Passen dürftest du hier, aber spiel diesmal eine Karte.
  loses: "{card:card} ist erlaubt, macht aber nicht den Stich."
  other: Du dürftest {deed}, aber gefragt ist hier etwas anderes.
  or-pass: Oder du passt und legst gar keine Karte.
