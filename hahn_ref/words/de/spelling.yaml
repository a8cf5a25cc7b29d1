rank: {6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, J: Bube, Q: Dame, K: Koenig, A: Ass}
between-rank-and-suit: "-"
name-in-english: German

stand-ins: ä=ae ö=oe ü=ue Ä=Ae Ö=Oe Ü=Ue ß=ss „=" “="
