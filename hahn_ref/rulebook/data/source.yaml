# What each item of the source text is about. H1 to H5 are the lines of its heading, S1 to S21 its
# sentences. The wording is ours.
H1: {en: One deck is enough., de: Ein Blatt genügt.}
H2: {en: It has 36 cards., de: Es hat 36 Karten.}
H3: {en: Between two and five can play., de: Zwei bis fünf können mitspielen.}
H4: {en: The six is lowest and the ace highest., de: Die Sechs steht unten und das Ass oben.}
H5: {en: The aim is to shed 25 points first., de: "Es gilt, als Erster 25 Punkte loszuwerden."}
S1:
  en: Lots are drawn for the first deal; then the deal goes round.
  de: Der erste Geber wird ausgelost, danach geht es reihum.
S2: {en: "Shuffle, cut, and give everyone five.", de: "Mischen, abheben, jedem fünf geben."}
S3: {en: The final card of the deal sets trumps., de: Die zuletzt gegebene Karte bestimmt den Trumpf.}
S4:
  en: All begin on 25, and a point gets a price.
  de: Alle fangen bei 25 an, und der Punkt bekommt einen Preis.
S5: {en: Tricks count one point each., de: Jeder Stich zählt einen Punkt.}
S6: {en: The dealer's left neighbour acts first., de: Der linke Nachbar des Gebers fängt an.}
S7: {en: That player swaps cards with the stock., de: Er tauscht Karten mit dem Talon.}
S8: {en: The rest do likewise., de: Die Übrigen tun es ihm nach.}
S9: {en: Trick play comes next., de: Es folgt das Stichspiel.}
S10:
  en: The dealer's left neighbour leads first, later the last trick's taker.
  de: Erst spielt der linke Nachbar des Gebers aus, später, wer den letzten Stich hat.
S11:
  en: The lead is free, except with the trump ace in hand.
  de: Das Ausspiel ist frei, außer mit dem Trumpf-Ass auf der Hand.
S12: {en: The trick goes round the table., de: Die anderen geben reihum zu.}
S13: {en: "Go higher in the suit; failing that, trump.", de: "In der Farbe überbieten, sonst stechen."}
S14: {en: A trump lead draws the highest trump., de: Auf Trumpf gehört der höchste Trumpf.}
S15:
  en: The best trump wins, or else the best card of the suit led.
  de: Es gewinnt der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe.
S16: {en: No trick means crowing and 5 more points., de: Ohne Stich kräht man und bekommt 5 Punkte.}
S17: {en: Up to two passes are allowed., de: Bis zu zweimal darf man passen.}
S18: {en: Shedding all 25 first wins., de: "Es siegt, wer die 25 zuerst los ist."}
S19: {en: The losers pay for their remaining points., de: Die Verlierer bezahlen ihre Restpunkte.}
S20: {en: "An example: 10 points come to 100.", de: "Ein Beispiel: 10 Punkte machen 100."}
S21: {en: The worst score makes its owner the rooster., de: Der schlechteste Stand macht zum Hahn.}
