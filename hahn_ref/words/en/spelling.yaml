# A card may be typed in any language: with the words of cards.yaml, or with one of these.
rank: {6: six, 7: seven, 8: eight, 9: nine, 10: ten, J: jack, Q: queen, K: king, A: ace}
between-rank-and-suit: of
between-cards: and
articles: the
read-as: "{word} is {card:bare-card} here. For another card, write it out: {others:either-card}."

# For a terminal that cannot show what is on the left.
stand-ins: é=e “=" ”=" ’=' Петух=Petukh старший=starshiy
