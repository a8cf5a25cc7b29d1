rank: {6: шесть, 7: семь, 8: восемь, 9: девять, 10: десять, J: валет, Q: дама, K: король, A: туз}
between-rank-and-suit: "-"
between-cards: и
articles: ""
read-as: "{word} здесь — {card:bare-card}. Если нужна другая карта, напишите полностью: {others:either-card}."

stand-ins: ё=е «=" »="
