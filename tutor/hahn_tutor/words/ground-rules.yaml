# The drills on the ground rules: each question, its first hint, and its answer.
ask.deck:
  en: "How many {suit} are hidden from you?"
  de: "Wie viele {suit}-Karten siehst du nicht?"
nudge.deck:
  en: A suit runs from the 6 to the ace. You see your own hand, and the card that was turned up.
  de: Jede Farbe reicht von der 6 bis zum Ass. Du siehst deine Hand und die aufgedeckte Karte.
answer.deck:
  en: "A suit has {all} cards. You see {seen} of this one, which leaves {hidden}."
  de: "Jede Farbe hat {all} Karten. Von dieser siehst du {seen}, also fehlen {hidden}."

ask.players:
  en: How many more could join this table for the next match?
  de: Wie viele könnten bei der nächsten Partie noch dazukommen?
nudge.players:
  en: Count yourself too. A full table has as many players as a hand has cards.
  de: Zähl dich selbst mit. Ein voller Tisch hat so viele Spieler wie eine Hand Karten.
answer.players:
  en: "Hahn is for {least} to {most} players, and there are {players} of you."
  de: "Hahn ist für {least} bis {most} Spieler, und ihr seid {players}."

ask.start-score:
  en: "How far {who:is|are} {who} below the starting score?"
  de: "Wie weit {who:liegt|liegst} {who} unter dem Anfangsstand?"
nudge.start-score:
  en: Everyone begins with as many points as five deals have tricks.
  de: Jeder beginnt mit so vielen Punkten, wie fünf Runden Stiche haben.
answer.start-score:
  en: "Everyone begins with {start} points, and {who} {who:has|have} {points} left."
  de: "Jeder beginnt mit {start} Punkten, und {who} {who:hat|hast} noch {points}."

ask.deal:
  en: "Counting from the top of the deck, who was dealt card {number}?"
  de: "Wer hat die {number}. Karte von oben bekommen?"
nudge.deal:
  en: The cards go out one at a time. The player after the dealer gets card 1.
  de: Gegeben wird einzeln. Die 1. Karte bekommt der Spieler nach dem Geber.
answer.deal:
  en: "The cards go round from the dealer's left, so {who} got cards {numbers}."
  de: "Es geht links vom Geber los und dann reihum, also {who:bekam|bekamst} {who} die Karten {numbers}."

ask.stake:
  en: "{who!c} {who:pays|pay} {amount}. What was the stake?"
  de: "{who!c} {who:zahlt|zahlst} {amount}. Wie hoch war der Einsatz?"
nudge.stake:
  en: The stake is the price of one point. How many points are being paid for?
  de: Der Einsatz ist der Preis für einen Punkt. Wie viele Punkte werden hier bezahlt?

ask.hidden-cards: {en: "May you know {what}?", de: "Darfst du wissen, {what}?"}
know.own-discards: {en: which cards you discarded, de: welche Karten du abgelegt hast}
know.their-count: {en: "how many cards {who} exchanged", de: "wie viele Karten {who} getauscht hat"}
know.stock-size: {en: how many cards the stock holds, de: wie viele Karten im Talon liegen}
know.played: {en: which cards were in the first trick, de: welche Karten im ersten Stich lagen}
know.their-hand: {en: "which cards {who} holds", de: "welche Karten {who} hat"}
know.their-discards: {en: "which cards {who} discarded", de: "welche Karten {who} abgelegt hat"}
know.stock-top: {en: which card is on top of the stock, de: welche Karte oben auf dem Talon liegt}
nudge.hidden-cards:
  en: Would you have seen it, sitting at a real table?
  de: Hättest du das an einem echten Tisch gesehen?
answer.open:
  en: You may know your own cards and discards, every card that was played, and all counts.
  de: Du kennst deine eigenen Karten, auch die abgelegten, alle gespielten Karten und jede Anzahl.
answer.hidden:
  en: The others' hands and discards stay hidden, and so do the cards of the stock.
  de: Was die anderen halten oder abgelegt haben, bleibt verdeckt, und der Talon auch.

nudge.phase:
  en: Is the exchange still going on, or have the tricks begun?
  de: Wird noch getauscht, oder haben die Stiche schon begonnen?
nudge.own-card:
  en: Look for that very card in your hand, and mind the suit.
  de: Such genau diese Karte in deiner Hand und achte auf die Farbe.
