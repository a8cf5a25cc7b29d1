# What players call a rule besides its title, with commas between. It can be asked for by any of them.
rank: Kartenwerte
start-score: Startpunkte
shuffle: Mischen, Abheben
deal: Austeilen
trump: Trumpffarbe
exchange: Tausch, Tauschen, Kaufen
stock-limit: Talon
ace-lead: Trumpf-Ass, Trumpf-As
follow-suit: Bedienen, Bekennen, Farbzwang, Bedienzwang, Bedienpflicht
must-beat: Stichzwang, Übernehmen
must-trump: Trumpfen, Trumpfzwang
overtrump: Übertrumpfen
free-discard: Abwurf
highest-trump: Höchster Trumpf
trick-winner: Stich
pass: Aussetzen
crow: Strafpunkte
win: Sieger, Gewinnen
payment: Zahlen, Bezahlen
