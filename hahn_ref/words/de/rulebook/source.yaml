# What each item of the source text is about. H1 to H5 are the lines of its heading, S1 to S21 its
# sentences. The wording is ours.
H1: Ein Blatt genügt.
H2: Es hat 36 Karten.
H3: Zwei bis fünf können mitspielen.
H4: Die Sechs steht unten und das Ass oben.
H5: Es gilt, als Erster 25 Punkte loszuwerden.
S1: Der erste Geber wird ausgelost, danach geht es reihum.
S2: Mischen, abheben, jedem fünf geben.
S3: Die zuletzt gegebene Karte bestimmt den Trumpf.
S4: Alle fangen bei 25 an, und der Punkt bekommt einen Preis.
S5: Jeder Stich zählt einen Punkt.
S6: Der linke Nachbar des Gebers fängt an.
S7: Er tauscht Karten mit dem Talon.
S8: Die Übrigen tun es ihm nach.
S9: Es folgt das Stichspiel.
S10: Erst spielt der linke Nachbar des Gebers aus, später, wer den letzten Stich hat.
S11: Das Ausspiel ist frei, außer mit dem Trumpf-Ass auf der Hand.
S12: Die anderen geben reihum zu.
S13: In der Farbe überbieten, sonst stechen.
S14: Auf Trumpf gehört der höchste Trumpf.
S15: Es gewinnt der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe.
S16: Ohne Stich kräht man und bekommt 5 Punkte.
S17: Bis zu zweimal darf man passen.
S18: Es siegt, wer die 25 zuerst los ist.
S19: Die Verlierer bezahlen ihre Restpunkte.
S20: "Ein Beispiel: 10 Punkte machen 100."
S21: Der schlechteste Stand macht zum Hahn.
