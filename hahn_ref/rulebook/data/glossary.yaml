terms:
  - word: {en: match, de: Partie}
    en: All the deals from 25 points to the payment.
    de: Alle Runden von den 25 Punkten bis zur Abrechnung.
  - word: {en: deal, de: Runde}
    en: "One hand of cards for everyone: the dealing, the exchange and five tricks."
    de: Einmal Geben, der Tausch und fünf Stiche.
  - word: {en: dealer, de: Geber}
    en: The player who deals, and who exchanges last.
    de: Wer die Karten gibt; er tauscht als Letzter.
  - word: {en: stock, de: Talon}
    en: The cards not dealt, from which the players draw.
    de: Die nicht verteilten Karten, von denen nachgezogen wird.
  - word: {en: exchange, de: Tausch}
    en: The part of a deal in which each player may swap cards once.
    de: Der Teil der Runde, in dem jeder einmal Karten tauschen darf.
  - word: {en: discard, de: ablegen}
    en: To put a card away in the exchange.
    de: Beim Tausch eine Karte weglegen.
  - word: {en: stand pat, de: behalten}
    en: To exchange no card. This is not a pass.
    de: Keine Karte tauschen. Das ist kein Passen.
  - word: {en: trick, de: Stich}
    en: One turn for each player in the deal, and the cards played in those turns.
    de: Jeder, der mitspielt, kommt einmal dran; auch die Karten, die dabei fallen.
  - word: {en: lead, de: ausspielen}
    en: To play the first card of a trick. Its player is the leader, its suit the suit led.
    de: Die erste Karte eines Stichs legen. Sie heißt das Ausspiel.
  - word: {en: follow, de: zugeben}
    en: To play to a trick that another has led. Everyone but the leader is a follower.
    de: Eine Karte in einen Stich legen, zu dem ein anderer ausgespielt hat.
  - word: {en: follow suit, de: bedienen}
    en: To play a card of the suit led.
    de: Eine Karte der ausgespielten Farbe zugeben.
  - word: {en: go higher, de: überbieten}
    en: To follow suit with a card above all of that suit in the trick.
    de: Mit einer Karte bedienen, die höher ist als alle dieser Farbe im Stich.
  - word: {en: trumps, de: Trumpf}
    en: The suit that beats the other three for one deal.
    de: Die Farbe, die eine Runde lang über den drei anderen steht.
  - word: {en: plain suit, de: Fehlfarbe}
    en: Any suit but trumps.
    de: Jede Farbe außer Trumpf.
  - word: {en: trump, de: stechen}
    en: To play a trump when a plain suit was led.
    de: Auf eine ausgespielte Fehlfarbe Trumpf zugeben.
  - word: {en: overtrump, de: überstechen}
    en: To trump with a card above every trump in the trick.
    de: Höher stechen als alle, die schon gestochen haben.
  - word: {en: throw, de: abwerfen}
    en: To play a card that neither follows suit nor trumps.
    de: Eine Karte zugeben, die weder bedient noch sticht.
  - word: {en: duty, de: Pflicht}
    en: A rule that limits which cards may be played.
    de: Eine Regel, die einschränkt, welche Karten man spielen darf.
  - word: {en: sit out, de: aussetzen}
    en: To take no part in a deal after passing, with `pass=deal`.
    de: Mit `pass=deal` nach dem Passen an der Runde nicht teilnehmen.
  - word: {en: crow, de: krähen}
    en: To get 5 more points for taking no trick.
    de: 5 Punkte dazubekommen, weil man keinen Stich gemacht hat.
  - word: {en: stake, de: Einsatz}
    en: What one point costs at the end.
    de: Was ein Punkt am Ende kostet.
  - word: {en: rooster, de: Hahn}
    en: The player with the worst score at the end. In Russian петух, the name of the game.
    de: Wer am Ende am schlechtesten steht. Russisch петух, wie das Spiel.
  - word: {en: ruling, de: Festlegung}
    en: A part of the rules that is ours and not the source's.
    de: Ein Teil der Regeln, der von uns stammt und nicht aus der Quelle.
  - word: {en: reading, de: Lesart}
    en: One value for each of the eight options.
    de: Je ein Wert für jede der acht Optionen.

# `found` is the word in the source text; `en` and `de` are what it means.
mistranslations:
  - {found: "Bestechung, Bribe", russian: взятка, en: trick, de: Stich}
  - {found: "Zusteller, Retter", russian: сдатчик, en: dealer, de: Geber}
  - {found: Rallye, russian: розыгрыш, en: trick play, de: Stichspiel}
  - {found: Gläser, russian: очки, en: points, de: Punkte}
  - {found: "Schritt, Fortschritt, Schlaganfall", russian: ход, en: lead, de: Ausspiel}
  - {found: Dienstalter, russian: старшинство, en: order of the cards, de: Rangfolge}
  - {found: "ältere, Senior", russian: старший, en: "higher, highest", de: "höher, am höchsten"}
  - found: C, E, K, T
    russian: В, Д, К, Т
    en: jack, queen, king, ace (so T is no ten)
    de: Bube, Dame, König, Ass (T ist also keine Zehn)
  - {found: entfernt, russian: снимается, en: cut, de: abgehoben}
  - {found: zu einem Zeitpunkt, russian: по очереди, en: in turn, de: reihum}
  - {found: nimmt, russian: сбрасывает, en: discards, de: legt ab}
  - {found: töten, russian: убить, en: to trump, de: stechen}
  - {found: passieren, russian: пасовать, en: to pass, de: passen}
  - {found: "Datensatz, Aufnahme", russian: запись, en: score sheet, de: Punktestand}
  - {found: $ 100, russian: 100 рублей, en: 100 roubles, de: 100 Rubel}
