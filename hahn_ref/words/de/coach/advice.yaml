exchange:
  no-stock: Der Talon ist leer, also spielst du mit den Karten, die du hast.
  gives-up-trumps: >-
    Damit wirfst du {cards:cards} weg, obwohl jeder Trumpf alle Karten der anderen Farben schlägt.
  gives-up-aces: >-
    Damit gibst du {cards:cards} in der Hoffnung auf Trumpf her. Ein Ass ist in seiner Farbe das
    Höchste, kann aber gestochen werden.
  one-suit: >-
    Damit behältst du neben Trumpf nur {suit:suit} und hast gute Chancen, die anderen Farben zu
    stechen.
  wrong-way-round: Damit gibst du {cards:cards} her und behältst eine niedrigere Karte.
  draws-discards: Dafür reicht der Talon nicht, also ziehst du aus dem, was andere abgelegt haben.
  all: Du hast weder Trumpf noch Ass, und fünf neue Karten sind deine beste Chance darauf.
  rest-of-stock: Damit nimmst du den ganzen Rest des Talons und gibst dafür das Schwächste her.
  keeps-small: >-
    Damit behältst du {cards:cards}. Kleine Karten einer Fehlfarbe machen selten einen Stich.
  keeps-strong: Damit behältst du das Beste deiner Hand ({cards:cards}) und tauschst den Rest.
  none: Du hast nur Trümpfe und hohe Karten und behältst sie.

sit-out:
  no-trump: >-
    Du hast keinen Trumpf. Wenn du aussetzt, gewinnst du nichts, kannst aber auch nicht krähen.
  trumps: Damit gibst du eine Hand mit {cards:cards} in Trumpf auf.
  walkover: Wer als Einziger übrig bleibt, bekommt alle fünf Stiche geschenkt.

spent:
  first-of-match: Du darfst in der ganzen Partie nur zweimal passen, und das wäre das erste Mal.
  last-of-match: Danach darfst du in dieser Partie nicht mehr passen.
  second-deal: Die nächste Runde musst du dann mitspielen, egal mit welchen Karten.

pass:
  could-beat: Damit lässt du den Stich laufen und behältst {cards:cards}, womit du darüberkämst.
  saves-trump: >-
    Diesen Stich bekommst du nicht, und wenn du passt, rettest du deinen Trumpf {card:bare-card}.
  no-void: >-
    Diesen Stich bekommst du nicht. Wenn du passt, behältst du {cards:cards}; ohne diese Karte
    könntest du {suit:suit} stechen.
  saves-card: >-
    Diesen Stich bekommst du nicht. Wenn du passt, behältst du {cards:cards}, aber ein Trumpf ist
    nicht in Gefahr.

lose:
  could-beat: >-
    Damit überlässt du den Stich den anderen und behältst {cards:cards}, womit du darüberkämst.
  last-trick: Den letzten Stich bekommst du nicht, was du auch tust.
  trump: Damit verlierst du einen Trumpf an einen Stich, den du nicht bekommst.
  only-card: Die Karte macht den Stich nicht, ist aber die einzige, die du spielen darfst.
  void: >-
    Diesen Stich bekommst du nicht. Danach hast du kein {suit:suit} mehr und kannst die Farbe
    stechen.
  dear: >-
    Diesen Stich bekommst du nicht, und mit {card:bare-card} könntest du eine niedrigere Karte
    abgeben.
  cheap: Diesen Stich bekommst du nicht, also gibst du so wenig her wie möglich.

lead:
  ace: Du hast das Trumpf-Ass und musst es ausspielen.
  trump: Ein höherer Trumpf kann noch im Spiel sein, etwa {cards:cards}.
  keeps-trumps: >-
    Die Karte kann geschlagen werden, aber du behältst {cards:cards} als Trumpf für später.
  low: Die Karte kann leicht geschlagen werden, aber du behältst {cards:cards} für später.
  highest: Du hast nichts Höheres, aber jemand anderes in dieser Farbe vielleicht schon.

beat:
  trump: >-
    Das ist bisher der höchste Trumpf, aber nach dir kann noch ein höherer kommen, etwa
    {cards:cards}.
  master: Nach dir kommt in {suit:suit} niemand höher, also kann nur ein Trumpf die Karte schlagen.
  for-now: Damit überbietest du {cards:cards}, aber nach dir kann noch eine höhere Karte kommen.

sure:
  lead: Diese Karte kann niemand mehr schlagen, also gehört der Stich dir.
  trick: Die Karte macht den Stich sicher.
  cheapest: Das ist die niedrigste deiner Karten, die den Stich sicher macht.
  dear: Die Karte macht den Stich sicher, aber dafür reicht auch {card:bare-card}.
  first-trick: Damit kannst du nicht mehr krähen.

match-won: "Deine Chance, die Partie in dieser Runde zu gewinnen: {chance:percent}."
