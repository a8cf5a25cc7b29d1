seat: Platz {number}

two-places: "{card} liegt an zwei Stellen"
turned-no-trump: die aufgedeckte Karte {card} ist kein Trumpf
alone: zu einem Stich gehören mindestens zwei
too-many-tricks: ein Spiel hat nur {tricks} Stiche
hand-size: "{seat} hat jetzt {size} Karten, nicht {stated}"
taker-sits-out: wer aussetzt, macht keinen Stich
wrong-leader: "{leader} spielt aus, nicht {seat}"
out-of-turn: im Stich wird nicht der Reihe nach gespielt
leader-passes: wer ausspielt, darf nicht passen

unreachable: in dieser Lesart führt kein erlaubtes Spiel dorthin
undecided: eine lange Suche fand keinen Weg dorthin und keinen Gegenbeweis; gib alle Karten und Züge an
too-few-cards: die Karten reichen nicht
may-not-play: "{seat} darf {card} aus dieser Hand nicht spielen"
no-hand-allows: aus keiner Hand darf {seat} {card} spielen
not-taken-by: mit diesen Handkarten kann Stich {trick} nicht an {seat} gegangen sein
not-taken: mit diesen Handkarten kann Stich {trick} an niemanden gegangen sein
small-stock: der Stapel ist für den Tausch zu klein
no-trump-left: es ist kein Trumpf zum Aufdecken übrig
turned-is-dealers: die aufgedeckte Karte {card} gehört dem Geber
dealer-lacks-trump: der Geber muss den aufgedeckten Trumpf auf der Hand haben
