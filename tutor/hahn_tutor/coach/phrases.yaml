# What the coach says. {cards} may be one card or several, so no word has to agree with it.
# {suit} is the suit of the first of them.

percent: {en: "{number}%", de: "{number} %"}

move.play: {en: "play {cards}", de: "{cards} spielen"}
move.pass: {en: pass, de: passen}
move.sit-out: {en: sit out, de: aussetzen}
move.exchange: {en: "exchange {cards}", de: "{cards} tauschen"}
move.keep: {en: keep all, de: alle behalten}

legend:
  en: >-
    Points are what you can expect to write off in this deal, less 5 if you crow.
    The coach played each move out on {deals} deals that fit what you know.
  de: >-
    Die Punkte sind, was du in dieser Runde voraussichtlich abschreibst, abzüglich 5, falls du
    krähst. Jeder Zug wurde mit {deals} Verteilungen durchgespielt, die zu deinem Wissen passen.
grade.best: {en: best, de: am besten}
grade.close: {en: close, de: knapp dahinter}
grade.equal: {en: as good, de: gleich gut}
grade.unclear: {en: perhaps worse, de: wohl schlechter}
grade.worse: {en: worse, de: schlechter}

exchange.no-stock:
  en: The stock is empty, so you play the cards you have.
  de: Der Talon ist leer, also spielst du mit den Karten, die du hast.
exchange.gives-up-trumps:
  en: This throws away {cards}, though any trump beats every card of the other suits.
  de: Damit wirfst du {cards} weg, obwohl jeder Trumpf alle Karten der anderen Farben schlägt.
exchange.gives-up-aces:
  en: >-
    This gives up {cards} in the hope of a trump. An ace is the highest of its suit, but can be
    trumped.
  de: >-
    Damit gibst du {cards} in der Hoffnung auf Trumpf her. Ein Ass ist in seiner Farbe das Höchste,
    kann aber gestochen werden.
exchange.one-suit:
  en: This keeps only {suit} beside your trumps, so you have a good chance to trump the other suits.
  de: >-
    Damit behältst du neben Trumpf nur {suit} und hast gute Chancen, die anderen Farben zu stechen.
exchange.wrong-way-round:
  en: This gives up {cards} while a lower card stays in your hand.
  de: Damit gibst du {cards} her und behältst eine niedrigere Karte.
exchange.all:
  en: You hold no trump and no ace, and five new cards are your best chance of one.
  de: Du hast weder Trumpf noch Ass, und fünf neue Karten sind deine beste Chance darauf.
exchange.rest-of-stock:
  en: This takes all that is left of the stock, in return for the weakest of your hand.
  de: Damit nimmst du den ganzen Rest des Talons und gibst dafür das Schwächste her.
exchange.keeps-small:
  en: This holds on to {cards}. Small cards outside trumps seldom take a trick.
  de: Damit behältst du {cards}. Kleine Karten einer Fehlfarbe machen selten einen Stich.
exchange.keeps-strong:
  en: This keeps the best of your hand ({cards}) and draws for the rest.
  de: Damit behältst du das Beste deiner Hand ({cards}) und tauschst den Rest.
exchange.none:
  en: You hold only trumps and high cards, and keep them.
  de: Du hast nur Trümpfe und hohe Karten und behältst sie.

sit-out.no-trump:
  en: You hold no trump. Sitting out wins nothing, but you cannot crow.
  de: Du hast keinen Trumpf. Wenn du aussetzt, gewinnst du nichts, kannst aber auch nicht krähen.
sit-out.trumps:
  en: You cannot crow, but you give up a hand with {cards} in trumps.
  de: Du kannst nicht krähen, gibst aber eine Hand mit {cards} in Trumpf auf.
sit-out.walkover:
  en: The one player left is given all five tricks.
  de: Wer als Einziger übrig bleibt, bekommt alle fünf Stiche geschenkt.

spent.first-of-match:
  en: It uses one of your two passes for the whole match.
  de: Du darfst in der ganzen Partie nur zweimal passen, und das wäre das erste Mal.
spent.last-of-match:
  en: It uses your last pass of the match.
  de: Danach darfst du in dieser Partie nicht mehr passen.
spent.second-deal:
  en: You will have to play the next deal, whatever you hold.
  de: Die nächste Runde musst du dann mitspielen, egal mit welchen Karten.

pass.could-beat:
  en: This lets the trick go and keeps {cards}, which would beat what lies there.
  de: Damit lässt du den Stich laufen und behältst {cards}, womit du darüberkämst.
pass.saves-trump:
  en: You cannot take this trick, and passing saves your trump {cards}.
  de: Diesen Stich bekommst du nicht, und wenn du passt, rettest du deinen Trumpf {cards}.
pass.no-void:
  en: >-
    You cannot take this trick. Passing keeps {cards}, and without that card you would be free to
    trump {suit}.
  de: >-
    Diesen Stich bekommst du nicht. Wenn du passt, behältst du {cards}; ohne diese Karte könntest du
    {suit} stechen.
pass.saves-card:
  en: You cannot take this trick. Passing keeps {cards}, but no trump is at stake.
  de: >-
    Diesen Stich bekommst du nicht. Wenn du passt, behältst du {cards}, aber ein Trumpf ist nicht in
    Gefahr.

lose.could-beat:
  en: This leaves the trick to the others and keeps {cards}, which would beat what lies there.
  de: Damit überlässt du den Stich den anderen und behältst {cards}, womit du darüberkämst.
lose.last-trick:
  en: You cannot take the last trick, whatever you do.
  de: Den letzten Stich bekommst du nicht, was du auch tust.
lose.trump:
  en: This spends a trump on a trick that you cannot take.
  de: Damit verlierst du einen Trumpf an einen Stich, den du nicht bekommst.
lose.only-card:
  en: It cannot take the trick, but it is the only card you may play.
  de: Die Karte macht den Stich nicht, ist aber die einzige, die du spielen darfst.
lose.void:
  en: You cannot take this trick. This leaves you without {suit}, so you can trump that suit later.
  de: Diesen Stich bekommst du nicht. Danach hast du kein {suit} mehr und kannst die Farbe stechen.
lose.dear:
  en: You cannot take this trick, and could give up the lower {cards} instead.
  de: Diesen Stich bekommst du nicht, und mit {cards} könntest du eine niedrigere Karte abgeben.
lose.cheap:
  en: You cannot take this trick, so you lose it as cheaply as you can.
  de: Diesen Stich bekommst du nicht, also gibst du so wenig her wie möglich.

lead.ace:
  en: You hold the trump ace, and must lead it.
  de: Du hast das Trumpf-Ass und musst es ausspielen.
lead.trump:
  en: This draws the others' trumps, but a higher one may be out, such as {cards}.
  de: Damit ziehst du Trumpf, aber ein höherer kann noch im Spiel sein, etwa {cards}.
lead.keeps-trumps:
  en: It may be beaten, but you keep {cards} in trumps for a later trick.
  de: Die Karte kann geschlagen werden, aber du behältst {cards} als Trumpf für später.
lead.low:
  en: It may well be beaten, but you keep {cards} for a later trick.
  de: Die Karte kann leicht geschlagen werden, aber du behältst {cards} für später.
lead.highest:
  en: You hold nothing higher, but someone else may, in this suit.
  de: Du hast nichts Höheres, aber jemand anderes in dieser Farbe vielleicht schon.

beat.trump:
  en: It is the best trump so far, but a later player may hold a higher one, such as {cards}.
  de: Das ist bisher der höchste Trumpf, aber nach dir kann noch ein höherer kommen, etwa {cards}.
beat.master:
  en: Nobody after you can go higher in {suit}, so only a trump can beat it.
  de: Nach dir kommt in {suit} niemand höher, also kann nur ein Trumpf die Karte schlagen.
beat.for-now:
  en: It beats {cards}, but a later player may go higher still.
  de: Damit überbietest du {cards}, aber nach dir kann noch eine höhere Karte kommen.

sure.lead:
  en: Nobody can hold a card that beats it, so the trick is yours.
  de: Diese Karte kann niemand mehr schlagen, also gehört der Stich dir.
sure.trick:
  en: It takes the trick for certain.
  de: Die Karte macht den Stich sicher.
sure.cheapest:
  en: It is the lowest of your cards that takes the trick for certain.
  de: Das ist die niedrigste deiner Karten, die den Stich sicher macht.
sure.dear:
  en: It takes the trick for certain, but so would the lower {cards}.
  de: Die Karte macht den Stich sicher, aber dafür reicht auch {cards}.
sure.first-trick:
  en: With that you cannot crow.
  de: Damit kannst du nicht mehr krähen.

match.won:
  en: "Your chance to win the match in this deal: {chance}."
  de: "Deine Chance, die Partie in dieser Runde zu gewinnen: {chance}."
match.lost:
  en: "The risk that someone else wins the match in this deal: {chance}."
  de: "Das Risiko, dass jemand anderes die Partie in dieser Runde gewinnt: {chance}."

warning:
  en: There is a clearly better move.
  de: Es gibt einen deutlich besseren Zug.
cost.points:
  en: On average your choice costs {cost} points.
  de: Im Schnitt kostet deine Wahl {cost} Punkte.
cost.beyond:
  en: Counting the rest of the match, your choice costs about {cost} points.
  de: Auf die ganze Partie gerechnet kostet deine Wahl etwa {cost} Punkte.
cost.crow:
  en: It raises the risk of crowing from {low} to {high}.
  de: Das Risiko zu krähen steigt von {low} auf {high}.

review.no-turn:
  en: The deal was over before your turn came.
  de: Die Runde war vorbei, bevor du an der Reihe warst.
review.result:
  en: "Points to expect with your hand: {expected}. You made {points}."
  de: "Mit deiner Hand zu erwarten: {expected} Punkte. Dein Ergebnis: {points}."
review.exchange: {en: Exchange, de: Tausch}
review.trick: {en: "Trick {number}", de: "Stich {number}"}
review.decision:
  en: "{when}: you chose to {chosen}. It was better to {best}."
  de: "{when}: Deine Wahl war „{chosen}“, besser war „{best}“."
review.told:
  en: As the cards really lay, the better move would also have gained ({gain}).
  de: Auch so, wie die Karten wirklich lagen, hätte der bessere Zug mehr gebracht ({gain}).
review.untold:
  en: >-
    As the cards really lay, the better move would have gained nothing, but you could not know that.
  de: >-
    So, wie die Karten wirklich lagen, hätte der bessere Zug nichts gebracht, aber das konntest du
    nicht wissen.
review.sound.bad:
  en: None of your choices was clearly wrong. That was bad luck.
  de: Keine deiner Entscheidungen war klar falsch. Das war Pech.
review.sound.ordinary:
  en: None of your choices was clearly wrong, and you got about what the cards promised.
  de: >-
    Keine deiner Entscheidungen war klar falsch, und es kam etwa so, wie die Karten es versprachen.
review.sound.good:
  en: None of your choices was clearly wrong, and luck was with you too.
  de: Keine deiner Entscheidungen war klar falsch, und Glück hattest du auch.
review.costly.bad:
  en: You could have chosen better, and you had bad luck as well.
  de: Du hättest besser wählen können, und Pech kam noch dazu.
review.costly.ordinary:
  en: "Luck played little part: it was the choice of move that cost you."
  de: "Glück oder Pech war kaum im Spiel: Es lag an der Wahl der Züge."
review.costly.good:
  en: You could have chosen better, but luck was with you.
  de: Du hättest besser wählen können, hattest aber Glück.
