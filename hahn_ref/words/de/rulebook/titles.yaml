# The cases in scenarios/, by id. Those in features/ have their titles from their twins.
deal/round-a-table-of-two: Zwei Spieler bekommen abwechselnd Karten, der Geber als Zweiter
deal/round-a-table-of-three: Zu dritt bekommt jeder jede dritte Karte, links vom Geber beginnend
deal/round-a-table-of-four: Zu viert bekommt jeder jede vierte Karte, und auf den letzten Platz folgt Platz 0
deal/round-a-table-of-five: Zu fünft bekommt jeder jede fünfte Karte, links vom Geber beginnend
deal/second-deal-starts-one-seat-on: Die zweite Runde beginnt links vom neuen Geber, wieder mit allen 36 Karten
trump/tenth-card-for-two: Zu zweit bestimmt die 10. Karte den Trumpf
trump/fifteenth-card-for-three: Zu dritt bestimmt die 15. Karte den Trumpf
trump/twentieth-card-for-four: Zu viert bestimmt die 20. Karte den Trumpf
trump/twenty-fifth-card-for-five: Zu fünft bestimmt die 25. Karte den Trumpf
trump/turned-card-is-played-once: Die aufgedeckte Karte gehört zur Hand des Gebers und ist weg, wenn er sie gespielt hat
trump/outlives-the-turned-card: Trumpf sticht auch dann, wenn der Geber die aufgedeckte Karte abgelegt hat
trump/outlives-the-dealer-sitting-out: Trumpf bleibt Trumpf, wenn der Geber samt der aufgedeckten Karte aussetzt
trump/last-deals-trumps-are-plain: Der Trumpf der vorigen Runde ist in der nächsten eine Fehlfarbe
next-dealer/not-the-best-player: Es gibt der linke Nachbar des Gebers, gleich wer die Stiche gemacht hat
next-dealer/after-sitting-out: Auch wer ausgesetzt hat, kommt mit dem Geben an die Reihe
trick-point/written-off-trick-by-trick: Jeder Stich wird sofort abgeschrieben und am Ende der Runde nicht noch einmal
trick-point/not-before-the-last-card: Selbst das Trumpf-Ass zählt erst, wenn der Stich vollständig ist
trick-point/tricks-start-again-at-0: In der nächsten Runde beginnen die Stiche bei 0, die Punkte laufen weiter
crow/nobody-of-five: Macht jeder von fünf Spielern einen Stich, kräht niemand
crow/four-of-five: Vier Spieler ohne Stich krähen und bekommen je 5 Punkte
crow/saved-by-the-first-trick: Der erste Stich allein schützt vor dem Krähen
crow/saved-by-the-fifth-trick: Der fünfte Stich allein schützt vor dem Krähen
crow/one-point-from-home: Wem nur noch ein Stich fehlt, der kräht wie jeder andere
crow/no-ceiling: Die Punkte können unbegrenzt steigen
crow/last-deals-tricks-do-not-save: Stiche aus der vorigen Runde schützen nicht vor dem Krähen
win/one-point-short: Wer noch 1 Punkt hat, hat nicht gewonnen
win/with-the-fifth-trick: Wer mit dem fünften Stich auf 0 kommt, hat gewonnen
win/with-fewest-tricks: Es gewinnt, wer auf 0 kommt, nicht wer die meisten Stiche macht
win/trick/with-the-first-trick: Die Partie kann mit dem ersten Stich einer Runde enden
win/trick/closed-by-a-pass: Der Stich, der die Partie beendet, kann mit einem Passen schließen
win/trick/rival-is-left-one-short: Stehen zwei bei 1 Punkt, gewinnt sofort, wer zuerst einen Stich macht
win/deal/play-goes-on-at-0: Wer bei 0 ist, spielt weiter und spielt zum nächsten Stich aus
win/deal/first-to-0-in-a-higher-seat: Kommen zwei auf 0, gewinnt der Erste, auch wenn er weiter hinten sitzt
win/deal/first-to-0-with-fewer-tricks: Wer zuerst bei 0 ist, gewinnt, auch wenn ein anderer mit mehr Stichen nachkommt
win/deal/first-to-0-and-not-the-furthest: Mit überzähligen Stichen überholt man den nicht, der zuerst bei 0 war
trick-point/never-below-0: Bei 0 Punkten zählt ein Stich noch als Stich, zieht aber nichts mehr ab
crow/when-the-fifth-trick-ends-the-match: Endet die Partie mit dem fünften Stich, kräht, wer keinen hat
crow/not-when-the-fourth-trick-ends-the-match: Endet die Partie mit dem vierten Stich, kräht niemand
crow/when-the-deal-is-played-out: Wird die Runde nach dem Sieg zu Ende gespielt, kräht, wer keinen Stich hat
pass-limit/at-the-limit-nowhere: Wer schon zweimal gepasst hat, darf es an keiner Stelle mehr
pass-limit/quiet-deal-renews-all: Passt in einer Runde niemand, darf an ihrem Ende, nicht früher, jeder wieder zweimal
pass-limit/quiet-deal-renews-none: Auch eine Runde, in der niemand passt, gibt kein Passen zurück
pass-limit/card/third-with-tricks-between: Ein drittes Passen in der Runde ist verboten, auch wenn man dazwischen zugegeben hat
pass-limit/card/each-has-their-own: Wer passt, verbraucht nur sein eigenes Passen
pass-limit/card/taking-a-trick-renews-nothing: Ein Stich gibt kein Passen zurück
pass-limit/card-renewed/twice-in-each-deal: Wer zweimal gepasst hat, darf es in der nächsten Runde wieder zweimal
pass-limit/card-match/one-in-each-of-two-deals: Wer in zwei Runden je einmal passt, darf es in dieser Partie nicht mehr
pass-limit/deal/third-in-a-row: Wer zwei Runden hintereinander ausgesetzt hat, muss die dritte spielen
pass-limit/deal-renewed/only-for-those-who-played: Wieder aussetzen darf, wer mitgespielt hat, ob mit Stich oder ohne
pass-limit/deal-renewed/walkover-counts-as-played: Wer die Stiche kampflos bekommt, hat nicht ausgesetzt und darf wieder passen
pass-limit/deal-match/playing-gives-nothing-back: Wer zum zweiten Mal ausgesetzt hat, spielt alle übrigen Runden mit
pass-limit/deal-match/walkover-gives-nothing-back: Eine kampflose Runde gibt kein Passen zurück
pass/every-follower: Passen alle anderen, macht das Ausspiel allein den Stich
pass/winner-sits-behind-the-gap: Den Stich macht, wer die beste Karte gelegt hat, auch wenn vor ihm gepasst wurde
pass/duties-go-on-behind-it: Auch nach einem Passen muss die bisher höchste Karte überboten werden
pass/kept-card-is-owed-later: Die geschonte Karte bleibt auf der Hand, und im nächsten Stich gelten die Pflichten auch für sie
pass/choice-in-the-fifth-trick: Wer zweimal gepasst hat, hat im fünften Stich noch drei Karten
pass/no-sixth-trick: Nach dem fünften Stich ist Schluss, auch wenn beide noch eine Karte haben
pass/left-over-cards-are-gathered: Übrige Karten nimmt man nicht in die nächste Runde mit
pass/no-second-go-in-the-trick: Wer gepasst hat, darf in diesen Stich nichts nachlegen
pass/not-by-a-later-leader: Wer den Stich gemacht hat, muss ausspielen und darf nicht passen
crow/passing-a-card-is-no-shelter: Wer in zwei Stichen passt und keinen macht, kräht
payment/each-their-own-points: Vier Verlierer zahlen je ihre eigenen Punkte, und alles geht an den Sieger
payment/last-crow-is-paid-for: Auch das Krähen in der letzten Runde wird bezahlt
payment/mid-deal: Endet die Partie mitten in der Runde, werden die bisherigen Stiche vor dem Zahlen abgeschrieben
payment/nothing-from-a-loser-at-0: Ein Verlierer mit 0 Punkten zahlt nichts und bekommt nichts
payment/also-by-those-who-sat-out: Wer die letzte Runde ausgesetzt hat, zahlt wie jeder Verlierer
stake/for-love: Ohne Einsatz wird nichts gezahlt, aber Sieger und Hahn gibt es trotzdem
stake/high: Auch ein hoher Einsatz wird genau abgerechnet
rooster/made-by-the-last-crow: Das letzte Krähen kann einen zum Hahn machen
rooster/not-whoever-crowed-last: Hahn ist, wer die meisten Punkte hat, auch ohne gekräht zu haben
rooster/tie-made-by-the-last-deal: Zwei Punktgleiche sind beide Hahn, der Dritte mit einem Punkt weniger nicht
rooster/all-four-losers: Vier punktgleiche Verlierer sind alle Hahn
rooster/sat-out: Hahn kann auch werden, wer die letzte Runde ausgesetzt hat
rooster/none-when-all-are-at-0: Sind alle bei 0, gibt es keinen Hahn
rooster/with-one-point: Ein Punkt genügt zum Hahn, wenn niemand mehr hat
phase/nothing-between-deals: Zwischen zwei Runden kann man nur geben
phase/no-new-deck-between-tricks: Zwischen zwei Stichen wird nicht neu gegeben, auch wenn der Tisch leer ist
phase/nothing-after-the-last-deal: Nach der Partie geht nichts mehr, auch keine neue Runde
phase/cards-in-hand-after-the-match: Was am Ende der Partie noch auf der Hand ist, wird nicht mehr gespielt
refusal-order/phase-before-deck: Ein unvollständiges Blatt mitten in der Runde scheitert am Zeitpunkt
refusal-order/phase-before-turn: Wer während des Tauschs und außer der Reihe ausspielt, scheitert am Zeitpunkt
refusal-order/phase-before-own-card: Wer während der Stiche eine fremde Karte ablegen will, scheitert am Zeitpunkt
refusal-order/phase-before-pass-limit: Ein Passen zu viel, noch vor dem Geben, scheitert am Zeitpunkt
refusal-order/turn-before-own-card: Eine fremde Karte außer der Reihe scheitert an der Reihenfolge
refusal-order/turn-before-stock-limit: Wer außer der Reihe zu viel ablegt, scheitert an der Reihenfolge
refusal-order/turn-before-pass: Ein Passen außer der Reihe scheitert an der Reihenfolge, was immer sonst dagegen spricht
refusal-order/turn-before-the-duties: Eine falsche Farbe außer der Reihe scheitert an der Reihenfolge
refusal-order/own-card-before-stock-limit: Wer zu viel ablegt, darunter eine fremde Karte, scheitert an dieser Karte
refusal-order/six-discards: Sechs verschiedene eigene Karten kann niemand ablegen
refusal-order/own-card-before-ace-lead: Wer statt des Trumpf-Asses eine fremde Karte ausspielt, scheitert an dieser Karte
refusal-order/own-card-before-the-duties: Eine fremde Karte der falschen Farbe scheitert daran, dass sie fremd ist
refusal-order/pass-before-pass-limit: Ein Passen zu viel beim Ausspiel scheitert daran, dass man dort nie passen darf
refusal-order/pass-before-pass-limit-in-the-exchange: Ein Passen zu viel beim Tausch scheitert am Zeitpunkt
refusal-order/pass-before-pass-limit-in-a-trick: Ein Passen zu viel im Stich scheitert am Zeitpunkt
refusal-order/follow-suit-before-must-beat: Eine kleine Karte anderer Farbe scheitert an der Farbe, eine der ausgespielten an der Höhe
refusal-order/follow-suit-before-highest-trump: Eine Fehlfarbe auf ausgespielten Trumpf scheitert an der Farbe
refusal-order/must-trump-before-overtrump: Wer abwirft, obwohl er überstechen könnte, scheitert daran, dass er nicht sticht
own-card/refused-exchange-leaves-the-stock: Bei einem verbotenen Tausch wird nichts gezogen, der nächste Versuch bringt dieselben Karten
stock-limit/reshuffled-in-the-order-given: Die neu gemischten Karten werden gezogen, wie sie liegen
stock-limit/no-reshuffle-while-it-lasts: Reicht der Talon gerade noch oder tauscht man nichts, wird nicht neu gemischt
stock-limit/reshuffled-twice: Beim zweiten Mischen in einer Runde kommt nur dazu, was seit dem ersten abgelegt wurde
stock-limit/no-hand-that-sits-out-is-reshuffled: Die Karten dessen, der aussetzt, werden nicht eingemischt
stock-limit/a-refusal-reshuffles-nothing: Nach einem verbotenen Tausch bleiben die abgelegten Karten, wo sie sind
stock-limit/five-for-the-dealer-of-four: Tauschen drei von vieren je fünf Karten, darf es auch der Geber
stock-limit/no-discard-outlasts-a-walkover: Was in einer kampflosen Runde abgelegt wurde, wird in der nächsten nicht eingemischt
players/nobody: Ohne Spieler gibt es keine Partie
players/one-too-few: Ein Spieler ist einer zu wenig
players/one-too-many: Sechs Spieler sind einer zu viel, auch wenn die Karten reichen würden
start-score/match-taken-up: Eine Partie, die zwischen zwei Runden fortgesetzt wird, behält ihren Punktestand
deck/no-cards: Ohne Karten wird nicht gegeben
deck/last-card-missing: Es darf keine Karte fehlen, auch keine, die nie gezogen würde
deck/all-cards-and-one-again: Alle 36 Karten und eine davon doppelt sind eine zu viel
deck/double-deep-in-the-stock: Unter den 36 Karten darf keine doppelt sein, auch nicht ganz unten
deck/five-in-place-of-a-six: Unter den 36 Karten darf keine aus einem größeren Blatt sein
deck/same-dealer-tries-again: Nach einem falschen Blatt gibt derselbe Geber mit einem richtigen
deck/checked-before-every-deal: Das Blatt muss in der zweiten Runde ebenso stimmen wie in der ersten
first-lead/past-two-who-sit-out: Das erste Ausspiel überspringt alle, die aussetzen, auch über den letzten Platz hinaus
turn/past-those-who-sit-out: In jedem Stich kommen nur die dran, die mitspielen
turn/no-card-from-one-who-sits-out: Wer aussetzt, kommt im Stich nicht dran
trick-winner/behind-empty-seats: Den Stich macht, wer die beste Karte gelegt hat, auch wenn vor ihm jemand aussetzt
pass/dealer-ends-the-exchange: Passt der Geber, ist der Tausch ebenso zu Ende, wie wenn er tauscht
pass/back-in-for-the-next-deal: Wer ausgesetzt hat, bekommt in der nächsten Runde wieder Karten und spielt mit
crow/only-those-who-played: Von zwei Spielern ohne Stich kräht nur, wer mitgespielt hat
walkover/before-the-dealers-turn: Passen vier von fünfen, hat der Geber die fünf Stiche, ohne dranzukommen
walkover/dealer-passes-last: Wer als Einziger getauscht hat, hat die fünf Stiche, sobald der Geber passt
walkover/last-player-cannot-pass-too: Die Runde ist vorbei, ehe auch der Letzte passen könnte
walkover/not-with-two-left: Bleiben von fünfen zwei übrig, wird die Runde gespielt
walkover/deal-moves-on: Auch nach einer kampflosen Runde gibt der Nächste
walkover/leaves-one-point: Kampflos kommt man von 6 Punkten auf 1, und die Partie geht weiter
walkover/wins-with-the-fifth-trick: Kampflos kommt man von 5 Punkten zum Sieg
walkover/wins-with-tricks-to-spare: Kampflos kommt man von 2 Punkten auf 0 und nicht darunter
exchange/each-draws-where-the-last-stopped: Jeder zieht dort weiter, wo der Vorige aufgehört hat
exchange/discards-are-not-drawn-again: Gezogen werden die letzten Karten des Talons, keine abgelegten
exchange/no-discarding-what-is-yet-to-be-drawn: Was man erst zieht, kann man im selben Tausch nicht ablegen
exchange/pass-draws-nothing: Wer aussetzt, zieht nichts, und seine Karten kommen nicht in den Talon
stock-limit/enough-for-three: Zu dritt kann jeder fünf neue Karten nehmen
stock-limit/one-fewer-than-the-stock: Bei vier Karten im Talon darf man drei ziehen
stock-limit/as-many-as-the-stock: Bei vier Karten im Talon darf man vier ziehen
stock-limit/one-more-than-the-stock: Bei vier Karten im Talon darf man keine fünf ziehen
stock-limit/five-from-the-last-five: Fünf Karten im Talon reichen noch für eine ganze Hand
stock-limit/one-left-for-the-dealer-of-four: Tauschen drei von vieren je fünf Karten, bleibt dem Geber eine
stock-limit/nothing-from-an-empty-stock: Ist der Talon leer, darf man nicht einmal eine Karte tauschen
stock-limit/full-again-next-deal: In der nächsten Runde ist der Talon wieder voll
exchange-order/turns-go-on-without-a-stock: Auch bei leerem Talon kommen die Übrigen noch dran
exchange-order/sitting-out-without-a-stock: Wer keine Karte mehr ziehen kann, darf trotzdem aussetzen
ace-lead/ace-drawn-from-the-stock: Ein nachgezogenes Trumpf-Ass muss man ausspielen wie ein gegebenes
ace-lead/ace-was-the-turned-card: Hat der Geber das Ass aufgedeckt, muss er es ausspielen, sobald er ans Ausspiel kommt
ace-lead/king-does-not-inherit: Ist das Trumpf-Ass heraus, muss der König nicht ausgespielt werden
ace-lead/first-trick-of-every-deal: Auch in der zweiten Runde wird das Trumpf-Ass zum ersten Stich ausgespielt
ace-lead/owed-by-the-stand-in-leader: Wer für einen Aussetzenden ausspielt, muss das Trumpf-Ass bringen
follow-suit/new-trick-new-suit: Die Farbe des vorigen Stichs bindet im nächsten niemanden
must-beat/cards-of-the-last-trick-do-not-count: Zu überbieten ist, was in diesem Stich liegt, wie hoch der vorige auch war
must-beat/best-card-in-the-middle: Die höchste Karte im Stich muss weder die erste noch die letzte sein
must-trump/suit-ran-out-in-play: Wer seine letzte Karte einer Farbe gespielt hat, muss beim nächsten Mal stechen
highest-trump/highest-that-is-left: Jedes Trumpfausspiel zieht den höchsten Trumpf, den man noch hat
overtrump/highest-of-two-trumps: Zu überstechen ist der höchste Trumpf im Stich, nicht der letzte
trick-winner/lowest-card-against-three-discards: Eine Sechs macht den Stich, wenn niemand bedient oder sticht
winner-leads/round-the-table: Das Ausspiel wandert mit dem Stich, Platz für Platz um den ganzen Tisch
ace-lead/first-lead-still-bound: Mit ace_lead=first_trick darf das Trumpf-Ass später warten, muss aber die nächste Runde eröffnen
whole-deal/two-players: Wer ausspielt, hat das Trumpf-Ass nachgezogen, holt die Trümpfe und macht drei von fünf Stichen
whole-deal/three-players: Ein Ass wird gestochen, und wer immer bedienen muss, kräht
whole-deal/three-players-by-house-rules: Eine Runde, in der vier Abweichungen vom Standard zum Tragen kommen
whole-deal/four-players: Der Geber passt zweimal und hat so für den letzten Stich noch einen Trumpf
whole-deal/five-players: Zwei von fünfen setzen aus, der Geber spielt mit und kräht
whole-match/two-players/any-reading: Eine Partie zu zweit, die in jeder Lesart gleich verläuft
whole-match/two-players/passing-cards: Eine Partie zu zweit mit Passen im Stich, mitten in der Runde gewonnen
whole-match/two-players/sitting-out: Eine Partie zu zweit, in der jedes Passen dem anderen die Runde schenkt
whole-match/three-players/any-reading: Eine Partie zu dritt, die in jeder Lesart gleich verläuft
whole-match/three-players/passing-cards: Eine Partie zu dritt, in der jeder insgesamt zweimal passen darf und die letzte Runde zu Ende gespielt wird
whole-match/four-players/any-reading: Eine Partie zu viert, die in jeder Lesart gleich verläuft
whole-match/four-players/sitting-out: Eine Partie zu viert, in der schwache Hände aussetzen, mitten in der Runde gewonnen
whole-match/five-players/any-reading: Eine Partie zu fünft, die in jeder Lesart gleich verläuft
whole-match/five-players/sitting-out: Eine Partie zu fünft, in der schwache Hände aussetzen und die letzte Runde zu Ende gespielt wird
