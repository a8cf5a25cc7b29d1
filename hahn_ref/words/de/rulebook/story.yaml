# A case told step by step, as an example of a rule.

# What stands at the start of a row.
table: Tisch
stake: Einsatz
deck: Blatt
deal: Geben
exchange: Tausch
walkover: Kampflos
no-trick: Ohne Stich
end: Ende
hand: "{name} hat"
now: Jetzt
by-seat:
  scores: Punkte
  passes: Gepasst
  tricks: Stiche
  payments: Abrechnung

# What happens. {count} is the number of {names}.
seated: "{names:series}, im Uhrzeigersinn."
no-match: Eine Partie ist für zwei bis fünf Spieler, nicht für {players}.
a-point: "{stake} je Punkt."
deals: "{name} gibt und deckt {card:card} auf; {suit:suit} ist Trumpf."
all-stand-pat: Niemand tauscht.
stand-pat: "{names:series} {count:tauscht|tauschen} nicht."
exchanges: "{name} legt {cards:run} ab und zieht {drawn:run}."
reshuffle: "Der Talon reicht nicht, also kommt das bisher Abgelegte gemischt darunter: {cards:run}."
sit-out: "{names:series} {count:setzt|setzen} aus."
passes: "{name} passt"
plays: "{name} {card:card}"
moves: "{moves:list}."
takes: Der Stich geht an {name}.
left-alone: "{name} bleibt allein übrig und bekommt die Stiche."
crow: "{names:series} {count:kräht|krähen}."
wins: "{name} gewinnt die Partie."

# What is tried, and refused.
tries-to-deal: "{name} will geben"
tries-to-play: "{name} will {cards:run} spielen"
tries-to-discard: "{name} will {cards:run} ablegen"
tries-to-stand-pat: "{name} will alle Karten behalten"
tries-to-pass: "{name} will passen"
spoken: „{words}“

# How things stand.
to-deal: "{name} ist mit Geben dran."
to-exchange: "{name} ist mit Tauschen dran."
to-play: "{name} ist an der Reihe."
to-lead: "{name} spielt aus."
holds: "{name} hat {cards:run}."
holds-nothing: "{name} hat keine Karten."
may-pass: "{name} darf passen."
may-not-pass: "{name} darf nicht passen."
may-exchange: "{name} darf höchstens {so_many} tauschen."
may-not-exchange: "{name} kann nichts tauschen."
roosters: "{names:series} {count:ist der Hahn|sind die Hähne}."
no-rooster: Niemand ist Hahn.
trump: "{suit:suit} ist Trumpf."
stock: "Karten im Talon: {stock}."
legal: "{name} darf {legal:either-card} spielen."
