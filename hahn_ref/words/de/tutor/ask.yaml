lead: Welche Karte spielst du aus?
follow: Welche Karte spielst du?
exchange: Welche Karten legst du ab?
legal: Markiere alle erlaubten Karten.
trumps: Markiere alle deine Trümpfe.
winner: Wer macht diesen Stich?
turn: Wer ist jetzt dran?
exchange-order: Wer ist mit Tauschen dran?
first-lead: Wer spielt zum ersten Stich aus?
winner-leads: Wer spielt zum nächsten Stich aus?
next-dealer: Wer gibt als Nächstes?
crow: Wer kräht nach diesem Stich?
over: Endet die Partie mit diesem Stich?
rooster: Wer ist der Hahn?
may: Darfst du jetzt {deed}?
most: Wie viele Karten darfst du höchstens ablegen?
points: Wie viele Punkte {who:hat|hast} {who} nach diesem Stich?
walkover: Jetzt passt auch {passer}. Wie viele Punkte {who:hat|hast} {who} danach?
pays: Der Einsatz ist {stake}. Wie viel {who:zahlt|zahlst} {who}?
collects: Der Einsatz ist {stake}. Wie viel {who:bekommt|bekommst} {who} insgesamt?
deck: Wie viele {suit:suit}-Karten siehst du nicht?
players: Wie viele könnten bei der nächsten Partie noch dazukommen?
start-score: Wie weit {who:liegt|liegst} {who} unter dem Anfangsstand?
deal: Wer hat die {number}. Karte von oben bekommen?
stake: "{who!c} {who:zahlt|zahlst} {amount}. Wie hoch war der Einsatz?"
hidden-cards: Darfst du wissen, {what}?

know:
  own-discards: welche Karten du abgelegt hast
  their-count: wie viele Karten {who} getauscht hat
  stock-size: wie viele Karten im Talon liegen
  played: welche Karten im ersten Stich lagen
  their-hand: welche Karten {who} hat
  their-discards: welche Karten {who} abgelegt hat
  stock-top: welche Karte oben auf dem Talon liegt
