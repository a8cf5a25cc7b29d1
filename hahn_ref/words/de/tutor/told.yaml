house-rule: "Hausregel: {meaning}"
deals: >-
  {who!c} {who:gibt|gibst} und {who:deckt|deckst} {card:card} auf, also ist {suit:suit} Trumpf.
keeps: "{who!c} {who:behält|behältst} alle fünf Karten."
exchanges: "{who!c} {who:tauscht|tauschst} {count} {count:Karte|Karten}."
empties-stock: >-
  {who!c} {who:tauscht|tauschst} {count} {count:Karte|Karten}, und der Talon ist leer.
reshuffles: >-
  {who!c} {who:tauscht|tauschst} {count} {count:Karte|Karten}. Der Talon reicht nicht, also kommen
  zuerst die {pile} bisher abgelegten Karten gemischt darunter.
first-lead: Der Tausch ist vorbei, und {who} {who:spielt|spielst} zum ersten Stich aus.
passes: "{who!c} passt und {who:legt|legst} in diesem Stich keine Karte."
sits-out: "{who!c} passt und setzt diese Runde aus."
leads: "{who!c} {who:spielt|spielst} {card:card} aus"
leads-ace: "{who!c} {who:spielt|spielst} {card:card} aus, denn das Trumpf-Ass muss heraus"
beats: "{who!c} {who:überbietet|überbietest} mit {card:card}"
answers: "{who!c} {who:bedient|bedienst} das Trumpfausspiel mit {card:card}"
follows: "{who!c} {who:bedient|bedienst} mit {card:card}"
trumps: "{who!c} {who:sticht|stichst} mit {card:card}"
throws: "{who!c} {who:wirft|wirfst} {card:card} ab"
so-lacks: "{deed}, hat also {lacks:series}."
takes: "{who!c} {who:macht|machst} den Stich: {why}."
walkover: Alle anderen setzen aus, also {who:bekommt|bekommst} {who} die fünf Stiche kampflos.
crows: >-
  {who!c} {who:hat|hast} keinen Stich und {who:kräht|krähst}: {added} Punkte dazu, macht {points}.
will-win: >-
  {who!c} {who:ist|bist} zuerst bei 0 und {who:wird|wirst} gewinnen, aber die Runde wird zu Ende
  gespielt.
wins: "{who!c} {who:ist|bist} zuerst bei 0 Punkten und {who:gewinnt|gewinnst} die Partie."
wins-at-once: >-
  {who!c} {who:ist|bist} bei 0 Punkten und {who:gewinnt|gewinnst}. Die Partie endet sofort, und
  niemand kräht.
pays: "{who!c} {who:zahlt|zahlst} {amount}: {points} {points:Restpunkt|Restpunkte} zu je {stake}."
pays-nothing: "{who!c} {who:ist|bist} auch bei 0 Punkten und {who:zahlt|zahlst} nichts."
collects: "{who!c} {who:bekommt|bekommst} insgesamt {amount}."
rooster: Mit {points}, dem höchsten Stand, {who:ist|bist} {who} der Hahn.
roosters: >-
  Gleichauf mit dem höchsten Stand von {points}: {who:series}. Der Titel Hahn wird geteilt.
no-rooster: Niemand hat noch Punkte, also ist niemand der Hahn.
sentence: "{deed}."

lacks:
  suit: kein {suit:one-of-suit}
  higher: kein {suit:one-of-suit} zum Überbieten
  trump: keinen Trumpf
  higher-trump: keinen höheren Trumpf
  overtrump: keinen Trumpf zum Überstechen

best-card:
  only-card: "{card:card} ist die einzige Karte darin"
  only-trump: "{card:card} ist der einzige Trumpf darin"
  best-trump: "{card:card} ist der höchste Trumpf"
  best-of-suit: "{card:card} ist das höchste {suit:one-of-suit}, und niemand hat gestochen"

do:
  pass: passen
  play: "{card:card} spielen"
  discard: "{cards:cards} ablegen"
  keep: alle fünf Karten behalten
