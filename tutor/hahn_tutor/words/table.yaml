# The table. On the screen a chair has room for 10 characters, and a mark for 4.
table.trumps: {en: "Trumps: {suit}", de: "Trumpf: {suit}"}
table.turned: {en: "Turned up: {card}", de: "Aufgedeckt: {card}"}
table.stock: {en: "Stock {count}", de: "Talon {count}"}
table.trick: {en: "Trick {number}/{total}", de: "Stich {number}/{total}"}
table.exchange: {en: Exchange, de: Tausch}
table.between-deals: {en: Between deals, de: Vor dem Geben}
table.over: {en: Match over, de: Partie beendet}
table.columns: {en: "points tricks passes", de: "Punkte Stiche Passen"}
table.units: {en: "left  taken   left", de: "übrig         übrig"}
table.legend: {en: "° dealer", de: "° Geber"}
table.scores: # the longest that fits is taken
  en: >-
    {points} pts, {tricks} won, {passes_left} pass / {points}pt {tricks}tr {passes_left}pa /
    {points} {tricks}tr {passes_left}p / {points} {tricks}t{passes_left}p
  de: >-
    {points} Pkt, {tricks} St, {passes_left} Passen / {points}P {tricks}St {passes_left}Pa /
    {points} {tricks}St {passes_left}P / {points} {tricks}S{passes_left}P

chair.led: {en: led, de: Ausspiel}
chair.winning: {en: winning, de: vorn}
chair.takes: {en: takes it, de: Stich}
chair.passed: {en: passed, de: passt}
chair.sits-out: {en: sat out, de: setzt aus}
chair.to-move: {en: to move, de: am Zug}
chair.kept: {en: kept 5, de: behält}
chair.drew: {en: "drew {count}", de: "zog {count}"}
chair.turned: {en: turned up, de: deckt auf}

mark.allowed: {en: "yes", de: ja}
mark.refused: {en: "no", de: nein}
mark.binding: {en: duty, de: muss}
mark.trump: {en: "yes", de: ja}
mark.drawn: {en: new, de: neu}
mark.advised: {en: best, de: Rat}
mark.discard: {en: out, de: weg}

plain.allowed: {en: allowed, de: erlaubt}
plain.refused: {en: not allowed, de: nicht erlaubt}
plain.binding: {en: binds you, de: bindet dich}
plain.trump: {en: a trump, de: Trumpf}
plain.drawn: {en: new, de: neu}
plain.advised: {en: advised, de: empfohlen}
plain.house-rules: {en: "House rules: {settings}.", de: "Hausregeln: {settings}."}
plain.trumps:
  en: "Trumps: {suit}. Dealer: {who}. Turned up: {card}."
  de: "Trumpf: {suit}. Geber: {who}. Aufgedeckt: {card}."
plain.stock:
  en: "Stock: {count} {count:card|cards}."
  de: "Talon: {count} {count:Karte|Karten}."
plain.score:
  en: >-
    {name}: {points} {points:point|points}, {tricks} {tricks:trick|tricks},
    {passes_left} {passes_left:pass|passes} left.
  de: >-
    {name}: {points} {points:Punkt|Punkte}, {tricks} {tricks:Stich|Stiche},
    {passes_left}-mal Passen übrig.
plain.hand:
  en: "{who!c} {who:holds|hold} {cards}."
  de: "{who!c} {who:hat|hast} {cards}."
plain.no-cards: {en: no cards, de: keine Karten}

# What happens.
told.house-rule: {en: "House rule: {meaning}", de: "Hausregel: {meaning}"}
told.deals:
  en: "{who!c} {who:deals|deal} and {who:turns|turn} up {card}, so {suit} are trumps."
  de: "{who!c} {who:gibt|gibst} und {who:deckt|deckst} {card} auf, also ist {suit} Trumpf."
told.keeps:
  en: "{who!c} {who:keeps|keep} all five cards."
  de: "{who!c} {who:behält|behältst} alle fünf Karten."
told.exchanges:
  en: "{who!c} {who:exchanges|exchange} {count} {count:card|cards}."
  de: "{who!c} {who:tauscht|tauschst} {count} {count:Karte|Karten}."
told.empties-stock:
  en: "{who!c} {who:exchanges|exchange} {count} {count:card|cards}, and the stock is empty."
  de: "{who!c} {who:tauscht|tauschst} {count} {count:Karte|Karten}, und der Talon ist leer."
told.first-lead:
  en: "The exchange is over, and {who} {who:leads|lead} to the first trick."
  de: "Der Tausch ist vorbei, und {who} {who:spielt|spielst} zum ersten Stich aus."
told.passes:
  en: "{who!c} {who:passes|pass}, and so {who:plays|play} no card to this trick."
  de: "{who!c} passt und {who:legt|legst} in diesem Stich keine Karte."
told.sits-out:
  en: "{who!c} {who:passes|pass}, and so {who:sits|sit} out this deal."
  de: "{who!c} passt und setzt diese Runde aus."
told.leads:
  en: "{who!c} {who:leads|lead} {card}"
  de: "{who!c} {who:spielt|spielst} {card} aus"
told.leads-ace:
  en: "{who!c} {who:leads|lead} {card}, as the holder of the trump ace must"
  de: "{who!c} {who:spielt|spielst} {card} aus, denn das Trumpf-Ass muss heraus"
told.beats:
  en: "{who!c} {who:goes|go} higher with {card}"
  de: "{who!c} {who:überbietet|überbietest} mit {card}"
told.answers:
  en: "{who!c} {who:answers|answer} the trump lead with {card}"
  de: "{who!c} {who:bedient|bedienst} das Trumpfausspiel mit {card}"
told.follows:
  en: "{who!c} {who:follows|follow} with {card}"
  de: "{who!c} {who:bedient|bedienst} mit {card}"
told.trumps:
  en: "{who!c} {who:trumps|trump} with {card}"
  de: "{who!c} {who:sticht|stichst} mit {card}"
told.throws:
  en: "{who!c} {who:throws|throw} {card}"
  de: "{who!c} {who:wirft|wirfst} {card} ab"
told.so-lacks: {en: "{deed}, and so has {lacks}.", de: "{deed}, hat also {lacks}."}
lacks.suit: {en: "no {suit}", de: "kein {suit}"}
lacks.higher: {en: "no {suit} that is high enough", de: "kein {suit} zum Überbieten"}
lacks.trump: {en: no trump, de: keinen Trumpf}
lacks.higher-trump: {en: no higher trump, de: keinen höheren Trumpf}
lacks.overtrump: {en: no trump that is high enough, de: keinen Trumpf zum Überstechen}

told.takes:
  en: "{who!c} {who:takes|take} the trick: {why}."
  de: "{who!c} {who:macht|machst} den Stich: {why}."
takes.only-card: {en: "{card} is the only card in it", de: "{card} ist die einzige Karte darin"}
takes.only-trump: {en: "{card} is the only trump in it", de: "{card} ist der einzige Trumpf darin"}
takes.best-trump: {en: "{card} is the highest trump", de: "{card} ist der höchste Trumpf"}
takes.best-of-suit:
  en: "{card} is the highest {suit}, and nobody trumped"
  de: "{card} ist das höchste {suit}, und niemand hat gestochen"
told.walkover:
  en: "All the others sit out, so {who} {who:is|are} given the five tricks without play."
  de: "Alle anderen setzen aus, also {who:bekommt|bekommst} {who} die fünf Stiche kampflos."
told.crows:
  en: "{who!c} took no trick and {who:crows|crow}: {added} points more, which makes {points}."
  de: "{who!c} {who:hat|hast} keinen Stich und {who:kräht|krähst}: {added} Punkte dazu, macht {points}."
told.will-win:
  en: "{who!c} {who:is|are} the first at 0 points and will win, but the deal is played out."
  de: "{who!c} {who:ist|bist} zuerst bei 0 und {who:wird|wirst} gewinnen, aber die Runde wird zu Ende gespielt."
told.wins:
  en: "{who!c} reached 0 points first and {who:wins|win} the match."
  de: "{who!c} {who:ist|bist} zuerst bei 0 Punkten und {who:gewinnt|gewinnst} die Partie."
told.wins-at-once:
  en: "{who!c} {who:is|are} at 0 points and {who:wins|win}. The match ends at once, and nobody crows."
  de: "{who!c} {who:ist|bist} bei 0 Punkten und {who:gewinnt|gewinnst}. Die Partie endet sofort, und niemand kräht."
told.pays:
  en: "{who!c} {who:pays|pay} {amount}: {points} {points:point|points} left at {stake} each."
  de: "{who!c} {who:zahlt|zahlst} {amount}: {points} {points:Restpunkt|Restpunkte} zu je {stake}."
told.pays-nothing:
  en: "{who!c} reached 0 points too, and {who:pays|pay} nothing."
  de: "{who!c} {who:ist|bist} auch bei 0 Punkten und {who:zahlt|zahlst} nichts."
told.collects:
  en: "{who!c} {who:collects|collect} {amount} in all."
  de: "{who!c} {who:bekommt|bekommst} insgesamt {amount}."
told.rooster:
  en: "With {points} left, the most of all, {who} {who:is|are} the rooster."
  de: "Mit {points}, dem höchsten Stand, {who:ist|bist} {who} der Hahn."
told.roosters:
  en: "{who!c} have the most points left, {points} each, and share the title of rooster."
  de: "Gleichauf mit dem höchsten Stand von {points}: {who}. Der Titel Hahn wird geteilt."
told.no-rooster:
  en: Nobody has a point left, so nobody is the rooster.
  de: Niemand hat noch Punkte, also ist niemand der Hahn.

do.pass: {en: pass, de: passen}
do.play: {en: "play {card}", de: "{card} spielen"}
do.discard: {en: "discard {cards}", de: "{cards} ablegen"}
do.keep: {en: keep all five cards, de: alle fünf Karten behalten}
