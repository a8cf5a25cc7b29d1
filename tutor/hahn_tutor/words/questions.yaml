# Questions, the first hint for each, and what is said of an answer.
ask.lead: {en: "Which card do you lead?", de: "Welche Karte spielst du aus?"}
ask.follow: {en: "Which card do you play?", de: "Welche Karte spielst du?"}
ask.exchange: {en: "Which cards do you discard?", de: "Welche Karten legst du ab?"}
ask.legal: {en: "Mark every card that you may play.", de: "Markiere alle erlaubten Karten."}
ask.trumps: {en: "Mark all your trumps.", de: "Markiere alle deine Trümpfe."}
ask.winner: {en: "Who takes this trick?", de: "Wer macht diesen Stich?"}
ask.turn: {en: "Whose turn is it?", de: "Wer ist jetzt dran?"}
ask.exchange-order: {en: "Whose turn is it to exchange?", de: "Wer ist mit Tauschen dran?"}
ask.first-lead: {en: "Who leads to the first trick?", de: "Wer spielt zum ersten Stich aus?"}
ask.winner-leads: {en: "Who leads to the next trick?", de: "Wer spielt zum nächsten Stich aus?"}
ask.next-dealer: {en: "Who deals next?", de: "Wer gibt als Nächstes?"}
ask.crow: {en: "Who crows after this trick?", de: "Wer kräht nach diesem Stich?"}
ask.over: {en: "Does this trick end the match?", de: "Endet die Partie mit diesem Stich?"}
ask.rooster: {en: "Who is the rooster?", de: "Wer ist der Hahn?"}
ask.may: {en: "May you {deed} now?", de: "Darfst du jetzt {deed}?"}
ask.most:
  en: How many cards may you discard at most?
  de: Wie viele Karten darfst du höchstens ablegen?
ask.points:
  en: "How many points will {who} have after this trick?"
  de: "Wie viele Punkte {who:hat|hast} {who} nach diesem Stich?"
ask.walkover:
  en: "Now {passer} {passer:passes|pass} too. How many points will {who} have then?"
  de: "Jetzt passt auch {passer}. Wie viele Punkte {who:hat|hast} {who} danach?"
ask.pays:
  en: "The stake is {stake}. How much {who:does|do} {who} pay?"
  de: "Der Einsatz ist {stake}. Wie viel {who:zahlt|zahlst} {who}?"
ask.collects:
  en: "The stake is {stake}. How much {who:does|do} {who} collect in all?"
  de: "Der Einsatz ist {stake}. Wie viel {who:bekommt|bekommst} {who} insgesamt?"

nudge.lead:
  en: Look whether you hold the ace of trumps.
  de: Sieh nach, ob du das Trumpf-Ass hast.
nudge.follow:
  en: "{card} was led. Look for that suit in your hand first, and then for trumps."
  de: "{card} wurde ausgespielt. Such in deiner Hand zuerst diese Farbe, dann Trümpfe."
nudge.exchange:
  en: Look how many cards the stock holds.
  de: Sieh nach, wie viele Karten im Talon liegen.
nudge.trumps:
  en: Look at the suit of the card that was turned up.
  de: Achte auf die Farbe der aufgedeckten Karte.
nudge.winner:
  en: Look for trumps first. If there is none, only the suit led counts.
  de: Such zuerst nach Trümpfen. Liegt keiner, zählt nur die ausgespielte Farbe.
nudge.turn:
  en: Play goes round in the order in which the players are listed, starting from the leader.
  de: Es geht vom Ausspieler an reihum, so wie die Spieler aufgeführt sind.
nudge.exchange-order:
  en: Start after the dealer, and go on past those who have had their turn.
  de: Fang hinter dem Geber an und überspringe alle, die schon dran waren.
nudge.first-lead:
  en: Find the dealer, and go on from there to the next player.
  de: Such den Geber und geh von dort zum nächsten Spieler.
nudge.winner-leads:
  en: Work out first who takes this trick.
  de: Überleg zuerst, wer diesen Stich macht.
nudge.next-dealer:
  en: Find this deal's dealer, and go on by one seat.
  de: Such den Geber dieser Runde und geh einen Platz weiter.
nudge.crow:
  en: Work out who takes this trick. Who has played the deal and still has none?
  de: Überleg, wer diesen Stich macht. Wer hat mitgespielt und dann immer noch keinen?
nudge.points:
  en: A trick takes one point off. Ending a deal without one adds five.
  de: Ein Stich zieht einen Punkt ab. Wer die Runde ohne Stich beendet, bekommt fünf dazu.
nudge.walkover:
  en: The last player left is given all five tricks, and no score goes below 0.
  de: Wer allein übrig bleibt, bekommt alle fünf Stiche. Unter 0 geht es nicht.
nudge.over:
  en: Work out who takes this trick, and how many points that leaves them.
  de: Überleg, wer diesen Stich macht und wie viele Punkte dann noch bleiben.
nudge.pays:
  en: Each point that is left costs the stake.
  de: Jeder Restpunkt kostet den Einsatz.
nudge.collects:
  en: Add up the points that the others have left. Each brings in the stake.
  de: Zähl die Restpunkte der anderen zusammen. Jeder bringt den Einsatz ein.
nudge.rooster:
  en: Look for the highest score. Several players may share it.
  de: Such den höchsten Punktestand. Mehrere können ihn sich teilen.
nudge.most:
  en: You draw as many as you discard, so look at the stock as well as your hand.
  de: Du ziehst so viele nach, wie du ablegst. Sieh also auf deine Hand und auf den Talon.
nudge.may-pass:
  en: Is this a moment for passing at all, and have you a pass left?
  de: Darf in diesem Moment überhaupt gepasst werden, und wie oft hast du schon gepasst?

answer.turn:
  en: "{who!c} {who:is|are} next: play goes round to the left."
  de: "{who!c} {who:ist|bist} dran: Es geht reihum nach links."
answer.exchange-order:
  en: "{who!c} {who:is|are} next: the exchange goes round once, from the dealer's left."
  de: "{who!c} {who:ist|bist} dran: Getauscht wird einmal reihum, links vom Geber geht es los."
answer.first-lead:
  en: "{who!c} {who:leads|lead}: the first lead goes to the dealer's left."
  de: "{who!c} {who:spielt|spielst} aus: Es beginnt der Spieler links vom Geber."
answer.passed-over: {en: "Whoever sits out is passed over.", de: "Wer aussetzt, wird übersprungen."}
answer.winner-leads:
  en: "So {who} {who:leads|lead} to the next."
  de: "Also {who:spielt|spielst} {who} zum nächsten aus."
answer.next-dealer:
  en: "{who!c} {who:deals|deal} next: the deal moves one seat to the left."
  de: "{who!c} {who:gibt|gibst} als Nächstes: Das Geben wandert einen Platz nach links."
answer.no-crow:
  en: Everyone in the deal has a trick, so nobody crows.
  de: Alle, die mitgespielt haben, haben einen Stich, also kräht niemand.
answer.points:
  en: "{who!c} {who:goes|go} from {before} to {after}."
  de: "{who!c} {who:kommt|kommst} von {before} auf {after}."
answer.goes-on:
  en: Nobody is at 0, so the match goes on.
  de: Niemand ist bei 0, also geht die Partie weiter.
why.exchange:
  en: >-
    The stock holds {stock} {stock:card|cards}. You draw as many as you discard, so you may discard
    at most {most} of your five, whichever you like.
  de: >-
    Im Talon {stock:liegt|liegen} {stock} {stock:Karte|Karten}. Du ziehst so viele, wie du ablegst,
    und darfst deshalb höchstens {most} deiner fünf ablegen, egal welche.
allowed.pass-card:
  en: "You pass in place of following, and keep your cards. {left}"
  de: "Du passt, statt eine Karte zuzugeben, und behältst alle. {left}"
allowed.pass-deal:
  en: "You pass in place of exchanging, and sit out this deal. {left}"
  de: "Du passt, statt zu tauschen, und setzt diese Runde aus. {left}"
allowed.pass-again: {en: "You have one pass left.", de: "Einmal darfst du noch passen."}
allowed.pass-last: {en: "You have no pass left.", de: "Das war dein letztes Passen."}
right.likewise:
  en: "{cards} {count:is|are} allowed for the same reason."
  de: "Aus demselben Grund {count:ist|sind} auch {cards} erlaubt."

right: {en: "Right! {text}", de: "Richtig! {text}"}
wrong: {en: "Not quite. {text}", de: "Nicht ganz. {text}"}
wrong.more-allowed:
  en: "{count:That card is|Those cards are} allowed, but so is at least one more."
  de: "{count:Diese Karte ist|Diese Karten sind} erlaubt, aber es fehlt noch mindestens eine."
wrong.more-trumps: {en: "You hold more trumps than that.", de: "Du hast noch mehr Trümpfe."}
wrong.no-trump:
  en: "{card} is not one of your trumps."
  de: "{card} ist keiner deiner Trümpfe."
loses.no-card:
  en: "{who!c} played no card to this trick."
  de: "{who!c} {who:hat|hast} in diesem Stich keine Karte gelegt."
loses.lower:
  en: "{card} is not the highest of its suit here. The order is 6 7 8 9 10 J Q K A."
  de: "{card} ist hier nicht die höchste Karte dieser Farbe. Es gilt: 6 7 8 9 10 B D K A."
loses.trumped:
  en: "{card} is of the suit led, but there is a trump in the trick."
  de: "{card} hat zwar die ausgespielte Farbe, aber im Stich liegt ein Trumpf."
loses.off-suit:
  en: "{card} is neither of the suit led nor a trump, so it cannot win, however high it is."
  de: "{card} hat nicht die ausgespielte Farbe und ist kein Trumpf, kann also nicht gewinnen."
beside.pass:
  en: You may pass here, but this time play a card.
  de: Passen dürftest du hier, aber spiel diesmal eine Karte.
beside.loses:
  en: "{card} is allowed, but does not take the trick."
  de: "{card} ist erlaubt, macht aber nicht den Stich."
beside.other:
  en: The rules allow that, but it is not what is asked for here.
  de: Die Regeln erlauben das, aber gefragt ist hier etwas anderes.
solution:
  en: "The solution: {answer}. Being shown earns no credit."
  de: "Die Lösung: {answer}. Gezeigte Lösungen zählen nicht."
told:
  en: You had the cards explained first, so this one earns no credit.
  de: Du hast dir die Karten vorher erklären lassen, deshalb zählt diese Antwort nicht.
