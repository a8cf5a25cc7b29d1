rank: {6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, J: Bube, Q: Dame, K: König, A: As}
suit: {C: Kr, D: Ka, H: He, S: Pi} # as on the tutor's smallest cards
adjective: {C: "", D: "", H: "", S: ""}
adjective-endings: ""
between-rank-and-suit: "-"
between-cards: und oder
articles: der die das den
read-as: "{word} ist hier {card:bare-card}."
write-it-out: "Meinst du {others:either-card}, so schreibe es aus."

look-alikes: ""
keyboard: ""
stand-ins: ä=ae ö=oe ü=ue Ä=Ae Ö=Oe Ü=Ue ß=ss „=" “="
