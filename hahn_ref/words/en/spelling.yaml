# How people type in this language. What any language allows is understood in all of them.

# A card may be typed with the words of cards.yaml, in any form, or with these, between spaces.
rank: {6: six, 7: seven, 8: eight, 9: nine, 10: ten, J: jack, Q: queen, K: king, A: ace}
suit: {C: "", D: "", H: "", S: ""}
# A suit may be an adjective too: one of these stems, with one of the endings.
adjective: {C: "", D: "", H: "", S: ""}
adjective-endings: ""
between-rank-and-suit: of
between-cards: and or
articles: the
read-as: "{word} is {card:bare-card} here."
write-it-out: "For another card, write it out: {others:either-card}."

# The rest are pairs, with spaces between them. Within a pair, _ is a space.
# A small letter of this language, and the Latin one that it may be mistaken for.
look-alikes: ""
# A small letter of this language's keyboard, and the tutor's key that it counts as.
keyboard: ""
# For a terminal that cannot show what is on the left.
stand-ins: é=e “=" ”=" ’=' Петух=Petukh старший=starshiy
