lead: Sieh nach, ob du das Trumpf-Ass hast.
follow: "{card:card} wurde ausgespielt. Such in deiner Hand zuerst diese Farbe, dann Trümpfe."
exchange: Sieh nach, wie viele Karten im Talon liegen.
trumps: Achte auf die Farbe der aufgedeckten Karte.
winner: Such zuerst nach Trümpfen. Liegt keiner, zählt nur die ausgespielte Farbe.
turn: Es geht vom Ausspieler an reihum, so wie die Spieler aufgeführt sind.
exchange-order: Fang hinter dem Geber an und überspringe alle, die schon dran waren.
first-lead: Such den Geber und geh von dort zum nächsten Spieler.
winner-leads: Überleg zuerst, wer diesen Stich macht.
next-dealer: Such den Geber dieser Runde und geh einen Platz weiter.
crow: Überleg, wer diesen Stich macht. Wer hat mitgespielt und dann immer noch keinen?
points: Ein Stich zieht einen Punkt ab. Wer die Runde ohne Stich beendet, bekommt {crow} dazu.
walkover: Wer allein übrig bleibt, bekommt alle fünf Stiche. Unter 0 geht es nicht.
over: Überleg, wer diesen Stich macht und wie viele Punkte dann noch bleiben.
pays: Jeder Restpunkt kostet den Einsatz.
collects: Zähl die Restpunkte der anderen zusammen. Jeder bringt den Einsatz ein.
rooster: Such den höchsten Punktestand. Mehrere können ihn sich teilen.
most: Du ziehst so viele nach, wie du ablegst. Sieh also auf deine Hand und auf den Talon.
most-with-reshuffle: An diesem Tisch geht der Talon nie aus. Sieh also auf deine Hand.
may-pass: Darf in diesem Moment überhaupt gepasst werden, und wie oft hast du schon gepasst?
deck: Jede Farbe reicht von der 6 bis zum Ass. Du siehst deine Hand und die aufgedeckte Karte.
players: Zähl dich selbst mit. Ein voller Tisch hat so viele Spieler wie eine Hand Karten.
start-score: Jeder beginnt mit {start} {start:Punkt|Punkten}. Wie viele davon sind schon weg?
deal: Gegeben wird einzeln. Die 1. Karte bekommt der Spieler nach dem Geber.
stake: Der Einsatz ist der Preis für einen Punkt. Wie viele Punkte werden hier bezahlt?
hidden-cards: Hättest du das an einem echten Tisch gesehen?
phase: Wird noch getauscht, oder haben die Stiche schon begonnen?
own-card: Such genau diese Karte in deiner Hand und achte auf die Farbe.
