# The steps of a feature file that begins with `# language: de`. ../en/steps.yaml has the notation.
#
# A When is a subordinate clause, with its verb last. A Then has two phrases, since the verb comes
# first after "Dann", and second after "Und" or "Aber".

given:
  seating: "{names} [sitzt|sitzen] am Tisch"
  dealer: "{player} gibt"
  stake: "der Punkt kostet {number}[ Rubel]"
  earlier_scores: "vor der Runde steht es {scores}"
  earlier_passes: "{player} hat in früheren Runden {times} gepasst"
  just_dealt: "die Karten sind gerade gegeben"
  trumps: "{suit} ist Trumpf"
  turned: "der Geber hat {card} aufgedeckt"
  part_of_hand: "unter anderem hat {player} {cards} auf der Hand"
  whole_hand: "{player} hat {cards} auf der Hand"
  stock: "oben auf dem Talon [liegt|liegen] {cards}"
  exchange_over: "der Tausch ist vorbei"
  sitting_out: "{players} [setzt|setzen] aus"
  trick_number: "es läuft Stich {number}"
  earlier_tricks: "[der erste Stich ging|die bisherigen Stiche gingen] an {players}"
  passed_tricks: "{player} hat in Stich {numbers} gepasst"
  leader: "{player} ist am Ausspiel"
  has_played: "{player} hat {card} [ausgespielt|zugegeben|gespielt]"
  has_passed: "{player} hat gepasst"

when:
  deal: "[wieder ]gegeben wird"
  deal_from: "von einem Blatt gegeben wird, das mit {cards} beginnt"
  discard: "{player} {cards} ablegt"
  reshuffle: "die abgelegten Karten nach dem Mischen in der Folge {cards} liegen"
  exchange: "{player} {number} Karte[n] tauscht"
  stand_pat: "{players} [seine|ihre] Karten [behält|behalten]"
  all_stand_pat: "alle[ anderen] ihre Karten behalten"
  sit_out: "{players} [aussetzt|aussetzen]"
  play: "{player} {card} [ausspielt|zugibt|spielt]"
  pass_the_trick: "{player} passt"
  tricks_go_to: "[der Stich|die Stiche] an {players} [geht|gehen]"
  play_out: "die Runde zu Ende gespielt wird"
  many_lots: "der erste Geber viele Male ausgelost wird"
  many_shuffles: "viele Male gemischt und abgehoben wird"
  many_views: "jeder in vielen Runden auf den Tisch schaut"

then:
  to_deal: |
    ist {player} mit Geben dran
    {player} ist mit Geben dran
  to_exchange: |
    ist {player} mit Tauschen dran
    {player} ist mit Tauschen dran
  to_lead: |
    ist {player} am Ausspiel
    {player} ist am Ausspiel
  to_play: |
    ist {player} am Zug
    {player} ist am Zug
  trumps: |
    ist {suit} Trumpf
    {suit} ist Trumpf
  hand: |
    hat {player} {cards} auf der Hand
    {player} hat {cards} auf der Hand
    hat {player} keine Karten mehr
    {player} hat keine Karten mehr
  stock: |
    hat der Talon[ noch] {number} Karte[n]
    der Talon hat[ noch] {number} Karte[n]
  trick: |
    [liegt|liegen] {cards} im Stich
    im Stich [liegt|liegen] {cards}
  may_exchange: |
    darf {player} bis zu {number} Karte[n] tauschen
    {player} darf bis zu {number} Karte[n] tauschen
  may_play: |
    darf {player} nur {cards} [ausspielen|zugeben|spielen]
    {player} darf nur {cards} [ausspielen|zugeben|spielen]
  may_play_any: |
    darf {player} jede Karte [ausspielen|zugeben|spielen]
    {player} darf jede Karte [ausspielen|zugeben|spielen]
  may_pass: |
    darf {player} [passen|aussetzen]
    {player} darf [passen|aussetzen]
  pass_count: |
    steht {player} beim Passen auf {number}
    {player} steht beim Passen auf {number}
  takes_the_trick: |
    macht {player} den Stich
    {player} macht den Stich
  tricks_taken: |
    hat {player} {number} Stich[e] gemacht
    {player} hat {number} Stich[e] gemacht
  score: |
    hat {player} {number} Punkt[e]
    {player} hat {number} Punkt[e]
  scores: |
    steht es {scores}
    es steht {scores}
  winner: |
    gewinnt {player} die Partie
    {player} gewinnt die Partie
  roosters: |
    [ist|sind] {players} [der Hahn|die Hähne]
    {players} [ist der Hahn|sind die Hähne]
    ist niemand der Hahn
    niemand ist der Hahn
  pays: |
    zahlt {player} {number}[ Rubel]
    {player} zahlt {number}[ Rubel]
  collects: |
    kassiert {player} {number}[ Rubel]
    {player} kassiert {number}[ Rubel]
  no_match: |
    kommt keine Partie zustande (players)
    es kommt keine Partie zustande (players)
  deal: |
    darf nicht[ neu] gegeben werden ({rule})
    es darf nicht[ neu] gegeben werden ({rule})
  no_short_deck: |
    darf ein Blatt ohne {cards} nicht gegeben werden ({rule})
    ein Blatt ohne {cards} darf nicht gegeben werden ({rule})
  no_long_deck: |
    darf ein Blatt mit {any_cards} zu viel nicht gegeben werden ({rule})
    ein Blatt mit {any_cards} zu viel darf nicht gegeben werden ({rule})
  no_false_deck: |
    darf ein Blatt mit {any_card} statt {card} nicht gegeben werden ({rule})
    ein Blatt mit {any_card} statt {card} darf nicht gegeben werden ({rule})
  discard: |
    darf {player} {any_cards} nicht ablegen ({rule})
    {player} darf {any_cards} nicht ablegen ({rule})
    darf {player} nicht aufs Tauschen verzichten ({rule})
    {player} darf nicht aufs Tauschen verzichten ({rule})
  exchange: |
    darf {player} [nicht|keine|nicht einmal] {number} Karte[n] tauschen ({rule})
    {player} darf [nicht|keine|nicht einmal] {number} Karte[n] tauschen ({rule})
  no_play: |
    darf {player} {any_cards} nicht [ausspielen|zugeben|spielen] ({rule})
    {player} darf {any_cards} nicht [ausspielen|zugeben|spielen] ({rule})
  no_pass: |
    darf {player} nicht [passen|aussetzen] ({rule})
    {player} darf nicht [passen|aussetzen] ({rule})
  fair_lot: "wird kein Platz bevorzugt"
  fair_shuffle: "wird keine Reihenfolge der Karten bevorzugt"
  own_hand_seen: "sieht jeder seine eigenen Karten"
  nothing_leaks: "sieht niemand eine Karte, die für ihn verdeckt ist"

words:
  and: und
  or: oder
  numbers: {0: keine keinen null, 1: eine einen eins, 2: zwei, 3: drei, 4: vier, 5: fünf}
  times: {1: einmal, 2: zweimal}
  no-names: alle niemand
  name-column: Fall
  note-column: Anmerkung
  no-slips: "regeln: rules:"
