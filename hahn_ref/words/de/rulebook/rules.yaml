# A rule's `statement` is what the source text says. Its `rulings` are ours: one with a number always
# holds, and one named OPTION=VALUE only under that value. `Backticks` mark ids.
deck:
  title: Das Blatt
  statement: >-
    Gespielt wird mit einem einzigen Blatt aus 36 verschiedenen Karten: 6, 7, 8, 9, 10, Bube, Dame,
    König und Ass, jeweils in Kreuz, Karo, Herz und Pik.
  rulings:
    1: Fehlt eine Karte, ist eine doppelt oder gehört eine nicht dazu, wird nicht gegeben.

players:
  title: Die Spieler
  statement: Am Tisch sitzen mindestens zwei und höchstens fünf Spieler.
  rulings:
    1: Jeder spielt für sich, Parteien gibt es nicht.

rank:
  title: Die Rangfolge
  statement: >-
    Von unten nach oben gilt in jeder Farbe: 6, 7, 8, 9, 10, Bube, Dame, König, Ass. In der
    Trumpffarbe ist es nicht anders.

start-score:
  title: Der Anfangsstand
  statement: >-
    Zu Beginn einer Partie {start:steht|stehen} für jeden {start} {start:Punkt|Punkte} auf dem
    Zettel.

stake:
  title: Der Einsatz
  statement: Vor der Partie wird vereinbart, was ein Punkt wert ist, etwa 10 Rubel.
  rulings:
    1: Der Einsatz ist eine ganze Zahl ab 0. Die Währung ist Sache der Spieler.

first-dealer:
  title: Der erste Geber
  statement: Wer zuerst gibt, wird ausgelost; jeder hat dieselbe Chance.

next-dealer:
  title: Der nächste Geber
  statement: Nach der ersten Runde wird reihum gegeben.
  rulings:
    1: >-
      Nach jeder Runde gibt der linke Nachbar des Gebers, auch nach einem kampflosen Gewinn
      (`walkover`) und auch dann, wenn er gerade ausgesetzt hat.

shuffle:
  title: Mischen und Abheben
  statement: >-
    Vor jeder Runde werden alle 36 Karten gemischt und abgehoben, und zwar so gut, dass jede
    Reihenfolge gleich wahrscheinlich ist.

deal:
  title: Das Geben
  statement: Jeder bekommt fünf Karten auf die Hand.
  rulings:
    1: >-
      Gegeben wird einzeln von oben, fünfmal reihum, zuerst dem linken Nachbarn des Gebers und
      zuletzt dem Geber selbst. In Zahlen: Bei n Spielern, die oberste Karte als Karte 0 gezählt,
      geht jede Karte i unter 5n an Platz `(Geber + 1 + i) mod n`.
    2: Der Rest bleibt verdeckt und in seiner Reihenfolge liegen; das ist der Talon.

trump:
  title: Der Trumpf
  statement: >-
    Die zuletzt gegebene Karte lässt der Geber alle sehen. Ihre Farbe ist bis zum Ende der Runde
    Trumpf.
  rulings:
    1: >-
      Die aufgedeckte Karte ist die fünfte Handkarte des Gebers und gehört nicht zum Talon. Er darf
      sie spielen oder ablegen wie jede andere; an der Trumpffarbe ändert das nichts.

exchange-order:
  title: Die Reihenfolge beim Tausch
  statement: >-
    Getauscht wird einmal reihum. Der linke Nachbar des Gebers fängt an, der Geber kommt zuletzt.
  rulings:
    1: >-
      Ein leerer Talon beendet den Tausch nicht: Jeder kommt trotzdem an die Reihe, und sei es nur,
      um seine Karten zu behalten.

exchange:
  title: Karten tauschen
  statement: >-
    Wer an der Reihe ist, legt ab, was er nicht brauchen kann, und zieht ebenso viele Karten vom
    Talon nach.
  rulings:
    1: >-
      Man tauscht in einem Zug beliebig viele Karten, von keiner bis zu allen fünf, und zieht von
      oben.
    short_stock=limit: >-
      Abgelegte Karten kommen in dieser Runde nicht mehr ins Spiel, auch wenn der Talon ausgeht.

stock-limit:
  title: Wenn der Talon knapp wird
  rulings:
    1: Knapp werden kann es zu viert (der Talon hat anfangs 16 Karten) und zu fünft (11 Karten).
    short_stock=limit: Man darf nur so viele Karten ablegen, wie noch im Talon liegen.
    short_stock=reshuffle: >-
      Jeder darf fünf Karten tauschen. Legt jemand mehr ab, als der Talon hergibt, werden zuerst die
      Karten gemischt und unter den Talon gelegt, die seine Vorgänger abgelegt haben. Seine eigenen
      gehören nicht dazu, auch nicht die Blätter derer, die aussetzen. Das kann in einer Runde zweimal
      geschehen.

first-lead:
  title: Das erste Ausspiel
  statement: Auf den Tausch folgen die Stiche. Zum ersten spielt der linke Nachbar des Gebers aus.
  rulings:
    pass=deal: Setzt er aus, so spielt der Nächste links von ihm aus, der mitspielt.

winner-leads:
  title: Das nächste Ausspiel
  statement: Wer einen Stich gemacht hat, spielt zum nächsten aus.

free-lead:
  title: Freies Ausspiel
  statement: >-
    Ausgespielt wird eine Karte nach Wahl, ob Trumpf oder nicht. Die einzige Ausnahme ist das
    Trumpf-Ass (`ace-lead`).

ace-lead:
  title: Das Trumpf-Ass ausspielen
  statement: Wer ausspielt und das Trumpf-Ass auf der Hand hat, muss es ausspielen.
  rulings:
    ace_lead=always: Die Pflicht gilt in jedem Stich.
    ace_lead=first_trick: >-
      Die Pflicht gilt nur im ersten Stich jeder Runde; danach ist das Ausspiel frei.

turn:
  title: Der Reihe nach
  statement: Nach dem Ausspiel kommt jeder andere Spieler reihum einmal dran.
  rulings:
    1: >-
      Es geht nach links, also im Uhrzeigersinn. Handeln darf nur, wer an der Reihe ist, beim Tausch
      wie im Stich.

follow-suit:
  title: Farbe bedienen
  statement: Wer eine Karte der ausgespielten Farbe hat, muss bedienen.
  rulings:
    cannot_beat=trump: >-
      Wer eine ausgespielte Fehlfarbe nicht überbieten kann und Trumpf hat, muss stattdessen stechen
      (`must-trump`).

must-beat:
  title: Überbieten
  statement: Wer mit einer höheren Karte bedienen kann, muss überbieten.
  rulings:
    1: >-
      Zu überbieten ist die höchste Karte der ausgespielten Farbe, die schon im Stich liegt, nicht
      bloß das Ausspiel. Jede Karte darüber genügt.
    beat_when_trumped=required: >-
      Die Pflicht bleibt, wenn schon gestochen ist, obwohl die höhere Karte den Stich nicht mehr
      machen kann.
    beat_when_trumped=free: >-
      Die Pflicht entfällt, sobald jemand eine Fehlfarbe gestochen hat. Trumpf auszuspielen gilt
      nicht als Stechen.

must-trump:
  title: Stechen
  statement: Wer nicht bedienen kann, aber Trumpf hat, muss stechen.
  rulings:
    1: Das gilt auch, wenn schon ein höherer Trumpf im Stich liegt.
    cannot_beat=trump: >-
      Stechen muss auch, wer die ausgespielte Fehlfarbe zwar hat, aber ihre höchste Karte im Stich
      nicht überbieten kann. Hat er keinen Trumpf, so bedient er.

overtrump:
  title: Überstechen
  rulings:
    overtrump=free: Wer stechen muss, hat unter seinen Trümpfen die Wahl und darf auch unterstechen.
    overtrump=required: >-
      Wer stechen muss und über den höchsten Trumpf im Stich kommt, muss überstechen. Wer nicht
      darüber kommt, gibt trotzdem einen Trumpf seiner Wahl zu.

free-discard:
  title: Abwerfen
  rulings:
    1: Wer weder bedienen noch stechen kann, wirft eine beliebige Karte ab.

highest-trump:
  title: Auf Trumpf der höchste Trumpf
  statement: Wird Trumpf ausgespielt, ist der höchste Trumpf zuzugeben.
  rulings:
    trump_lead=highest: >-
      Jeder, der bedienen kann, gibt den höchsten Trumpf seiner Hand zu, ob er damit den Stich
      machen kann oder nicht. Wer ausspielt oder eine Fehlfarbe sticht, ist daran nicht gebunden.
    trump_lead=higher: >-
      An die Stelle dieser Regel tritt `must-beat`: Es genügt jeder Trumpf über dem höchsten im
      Stich, und wer keinen so hohen hat, bedient mit einem beliebigen.

trick-winner:
  title: Wer den Stich macht
  statement: >-
    Liegt Trumpf im Stich, so macht ihn der höchste Trumpf, sonst die höchste Karte der
    ausgespielten Farbe. Eine abgeworfene Karte macht nie einen Stich.

pass:
  title: Passen
  statement: Statt eine Karte zu legen, darf man passen.
  rulings:
    pass=card: >-
      Gepasst wird für einen einzelnen Stich, gleichgültig, welche Karte man sonst zugeben müsste.
      Man behält seine Karten und ist im nächsten Stich wieder dabei. Wer ausspielt, darf nicht
      passen. Passen alle anderen, gehört ihm der Stich. Die Runde endet trotzdem nach fünf Stichen;
      was dann noch auf der Hand ist, zählt nicht.
    pass=deal: >-
      Gepasst wird beim Tausch, anstatt zu tauschen. Wer passt, setzt den Rest der Runde aus: Seine
      fünf Karten kommen beiseite, nicht in den Talon, und in jedem Stich wird er übergangen.
    1: >-
      Wer an der Reihe ist und an einer anderen Stelle der Runde passen will, verstößt gegen diese
      Regel.

pass-limit:
  title: Höchstens zweimal passen
  statement: Öfter als zweimal darf niemand passen.
  rulings:
    1: >-
      Gezählt wird für jeden Spieler einzeln, zu Beginn der Partie ab 0. Jedes Passen zählt eins;
      wer bei 2 steht, darf nicht passen.
    pass_limit=renewed: >-
      Am Ende einer Runde geht die Zählung auf 0 zurück, außer bei denen, die diese Runde ausgesetzt
      haben. Mit `pass=card` darf man also in jeder Runde zweimal passen, mit `pass=deal` zwei
      Runden hintereinander aussetzen. Wer kampflos gewinnt (`walkover`), hat nicht ausgesetzt.
    pass_limit=match: Die Zählung geht nie zurück; zweimal Passen muss für die ganze Partie reichen.

walkover:
  title: Kampfloser Gewinn
  rulings:
    pass=deal: >-
      Bleibt nach einem Passen nur noch ein Spieler in der Runde, endet der Tausch sofort, auch wenn
      dieser noch nicht an der Reihe war. Gespielt wird nicht: Er bekommt nacheinander fünf Stiche,
      jeder wird gewertet wie ein gespielter, und die Runde ist vorbei. Niemand kräht. Bringt ihn
      einer dieser Stiche auf 0, gilt `win` wie sonst auch: Bei `finish=trick` werden die übrigen
      Stiche nicht mehr vergeben.

trick-point:
  title: Ein Punkt je Stich
  statement: Für jeden Stich, den man macht, schreibt man einen Punkt ab.
  rulings:
    1: >-
      Abgeschrieben wird gleich nach dem Stich, nicht erst am Ende der Runde. Unter 0 geht es nicht.

crow:
  title: Krähen
  statement: Wer in einer Runde ohne Stich bleibt, kräht und bekommt {crow} {crow:Punkt|Punkte} dazu.
  rulings:
    1: >-
      Angeschrieben wird gleich nach dem fünften Stich, auch wenn die Partie damit endet; dann
      zählen die Punkte bei der Abrechnung mit. Der Stand kann dabei über {start} steigen.
    pass=card: Auch wer in einem Stich gepasst hat, ist davor nicht geschützt.
    pass=deal: Wer die Runde ausgesetzt hat, kräht nicht.

win:
  title: Der Sieg
  statement: Die Partie gewinnt, wer als Erster auf 0 Punkte kommt.
  rulings:
    finish=trick: >-
      Der Stich, der einen Spieler auf 0 bringt, ist der letzte der Partie. Bricht die Runde damit
      vor dem fünften Stich ab, kräht niemand.
    finish=deal: >-
      Die Runde wird bis zum fünften Stich zu Ende gespielt, und gekräht wird wie immer. Auch andere
      können dabei noch auf 0 kommen; Sieger bleibt, wer zuerst dort war.

payment:
  title: Die Abrechnung
  statement: >-
    Nach der Partie zahlt jeder andere dem Sieger für jeden Punkt, den er noch hat, den Einsatz. Bei
    einem Einsatz von 10 kosten 10 Restpunkte also 100.

rooster:
  title: Der Hahn
  statement: Wer die Partie mit dem höchsten Punktestand beendet, heißt Hahn.
  rulings:
    1: >-
      Teilen sich mehrere den höchsten Stand, ist jeder von ihnen Hahn. Stehen alle auf 0, gibt es
      keinen.

phase:
  title: Alles zu seiner Zeit
  rulings:
    1: >-
      Gegeben wird nur vor der ersten Runde und zwischen den Runden, getauscht nur beim Tausch, eine
      Karte gespielt nur im Stichspiel und gepasst nur in einer laufenden Runde, also beim Tausch
      oder im Stichspiel (Genaueres sagt `pass`). Ist die Partie vorbei, geht gar nichts mehr.

own-card:
  title: Nur eigene Karten
  rulings:
    1: >-
      Spielen oder ablegen kann man nur, was man gerade auf der Hand hat. Beim Tausch darf keine
      Karte doppelt genannt werden.

hidden-cards:
  title: Was man sehen darf
  rulings:
    1: >-
      Für alle offen sind die aufgedeckte Trumpfkarte, jede gespielte Karte, der Punktestand und
      alles Zählbare, etwa wie viele Karten und Stiche jeder hat und wie oft er gepasst hat. Darüber
      hinaus kennt man nur die eigene Hand und was man selbst abgelegt hat, nie die Karten der
      anderen oder des Talons.
