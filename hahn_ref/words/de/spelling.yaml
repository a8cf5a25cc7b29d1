rank: {6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, J: Bube, Q: Dame, K: Koenig, A: As}
between-rank-and-suit: "-"
between-cards: und
articles: der die das den
read-as: "{word} ist hier {card:bare-card}. Meinst du {others:either-card}, so schreibe es aus."

stand-ins: ä=ae ö=oe ü=ue Ä=Ae Ö=Oe Ü=Ue ß=ss „=" “="
