# What stands between the rules: Markdown paragraphs and lists. A note with `after` follows that
# chapter, and one with `rules` is shown with each of them.
game:
  title: {en: The game, de: Das Spiel}
  en: |
    Hahn, in Russian Петух ("rooster"), is a trick-taking game of the Rams family for two to five
    players. In each deal of a match everyone gets five cards and may exchange some, and then five
    tricks are played. Scores count down from 25: a trick takes a point off, and a deal
    without a trick puts five on. The first player down to 0 wins, and the others pay.
  de: |
    Hahn, russisch Петух, ist ein Stichspiel aus der Rams-Familie für zwei bis fünf Spieler. Eine
    Partie besteht aus Runden. In jeder Runde bekommt man fünf Karten und darf tauschen; dann werden
    fünf Stiche gespielt. Gezählt wird von 25 abwärts: Ein Stich zieht einen Punkt ab, eine Runde
    ohne Stich bringt fünf dazu. Wer zuerst bei 0 ist, gewinnt, und die anderen zahlen.

origin:
  title: {en: Where these rules come from, de: Woher diese Regeln stammen}
  en: |
    Their only source is a short German text, machine-translated from a Russian description by way
    of English. We have found neither the Russian original nor a second account of the game. The
    five lines of the text's heading are cited as H1 to H5, and its sentences as S1 to S21.

    What the text says, we take literally. Where it says nothing, we decide as the related games do
    (Rams, Muushig, Bourré, Zwanzig ab), without laying a new duty on the players, and mark the
    decision as our ruling. Where it can fairly be read in two ways, there is an option, whose
    details are our rulings too.
  de: |
    Die einzige Quelle ist ein kurzer deutscher Text: die maschinelle Übersetzung einer russischen
    Beschreibung, auf dem Umweg über das Englische. Das russische Original haben wir nicht gefunden,
    eine zweite Beschreibung auch nicht. Die fünf Kopfzeilen des Textes heißen hier H1 bis H5, seine
    Sätze S1 bis S21.

    Was der Text sagt, nehmen wir wörtlich. Wo er schweigt, entscheiden wir wie die verwandten Spiele
    (Rams, Muushig, Bourré, Zwanzig ab), ohne den Spielern neue Pflichten aufzuerlegen, und
    kennzeichnen das als unsere Festlegung. Wo er sich mit gutem Grund auf zwei Arten lesen lässt,
    gibt es eine Option; auch deren Einzelheiten sind unsere Festlegung.

notation:
  title: {en: Seats and cards, de: Plätze und Karten}
  rules: [deal, next-dealer, turn]
  en: |
    With n players the seats are 0 to n - 1, and the player on the left of seat s is in seat
    `(s + 1) mod n`. A card is written as its rank (`6 7 8 9 10 J Q K A`) and then its suit (`C` for
    clubs, `D` for diamonds, `H` for hearts, `S` for spades), as in `10H` or `QS`.
  de: |
    Bei n Spielern heißen die Plätze 0 bis n - 1; links von Platz s ist Platz `(s + 1) mod n`. In
    Dateien und im Protokoll steht für eine Karte ihr Rang (`6 7 8 9 10 J Q K A`, mit `J` für Bube
    und `Q` für Dame) und dann ihre Farbe (`C` für Kreuz, `D` für Karo, `H` für Herz, `S` für Pik),
    etwa `10H` oder `QS`.

duties:
  title: {en: The order of duties, de: Die Reihenfolge der Pflichten}
  after: tricks
  rules: [follow-suit, must-beat, must-trump, overtrump, highest-trump]
  en: |
    How the duties combine is our ruling. Start from the follower's whole hand and go down the list.
    If some of the cards still in question meet a duty, keep only those; if none does, skip the
    duty. The cards left at the end may be played. Any other card breaks the duty at which it
    dropped out.

    When a trump is led:

    1. `follow-suit`: the trumps.
    2. `highest-trump`: the highest trump in the hand. With `trump_lead=higher`, this step is
       `must-beat` instead: the trumps above every trump in the trick.

    When a plain suit is led:

    1. `follow-suit`: the cards of the suit led.
    2. `must-beat`: the cards of that suit above all of that suit in the trick.
    3. `must-trump`: the trumps. (If step 1 kept any card, none is left to meet this.)
    4. `overtrump`, only with `overtrump=required`: the trumps above every trump in the trick.

    Two options take steps out of the list for a plain suit, and never touch a trump lead:

    - With `beat_when_trumped=free`, leave out step 2 if the trick holds a trump.
    - With `cannot_beat=trump`, leave out steps 1 and 2 if the hand has a trump and no card of
      the suit led above all of that suit in the trick. Following with a low card then breaks
      `must-trump`. This test is the same under both values of `beat_when_trumped`, whether or not
      the trick is trumped.
  de: |
    Wie die Pflichten zusammenwirken, ist unsere Festlegung. Man beginnt mit der ganzen Hand und
    geht die Liste durch. Erfüllen einige der verbliebenen Karten eine Pflicht, bleiben nur diese;
    erfüllt sie keine, wird die Pflicht übersprungen. Was am Ende übrig ist, darf zugegeben werden.
    Jede andere Karte verletzt die Pflicht, bei der sie ausgeschieden ist.

    Wenn Trumpf ausgespielt ist:

    1. `follow-suit`: die Trümpfe.
    2. `highest-trump`: der höchste Trumpf der Hand. Bei `trump_lead=higher` steht hier stattdessen
       `must-beat`: die Trümpfe über allen Trümpfen im Stich.

    Wenn eine Fehlfarbe ausgespielt ist:

    1. `follow-suit`: die Karten der ausgespielten Farbe.
    2. `must-beat`: die Karten dieser Farbe über allen, die von ihr im Stich liegen.
    3. `must-trump`: die Trümpfe. (Hat Schritt 1 Karten behalten, erfüllt keine mehr diese Pflicht.)
    4. `overtrump`, nur bei `overtrump=required`: die Trümpfe über allen Trümpfen im Stich.

    Zwei Optionen streichen Schritte aus der Liste für die Fehlfarbe; ein Trumpfausspiel berühren
    sie nie:

    - Bei `beat_when_trumped=free` entfällt Schritt 2, wenn ein Trumpf im Stich liegt.
    - Bei `cannot_beat=trump` entfallen die Schritte 1 und 2, wenn die Hand einen Trumpf hat, aber
      keine Karte der ausgespielten Farbe über allen, die von ihr im Stich liegen. Wer dann niedrig
      bedient, verletzt `must-trump`. Dafür ist es gleich, welchen Wert `beat_when_trumped` hat und
      ob schon gestochen ist.

after-a-trick:
  title: {en: What happens after a trick, de: Was nach einem Stich geschieht}
  after: scoring
  rules: [trick-point, crow, win, walkover]
  en: |
    This order is our ruling. It holds for every trick, played or given in a walkover.

    1. The taker's score goes down by one, unless it is 0 already. The first player whom this brings
       to 0 is the winner.
    2. After the first four tricks: if there is a winner and `finish=trick`, the match is over.
       Otherwise the next trick follows.
    3. After the fifth trick: everyone who was in the deal and took no trick crows. Then, if there
       is a winner, the match is over. Otherwise the counts of passes are renewed as `pass-limit`
       says, and the next dealer deals.
    4. When the match is over, the payments and the roosters follow from the scores as they stand.
  de: |
    Diese Reihenfolge ist unsere Festlegung. Sie gilt für jeden Stich, ob gespielt oder kampflos
    gewonnen.

    1. Wer den Stich gemacht hat, schreibt einen Punkt ab, sofern er nicht schon bei 0 steht. Der
       Erste, der so auf 0 kommt, ist der Sieger.
    2. Nach den ersten vier Stichen: Gibt es einen Sieger und gilt `finish=trick`, ist die Partie
       vorbei. Sonst folgt der nächste Stich.
    3. Nach dem fünften Stich: Wer mitgespielt und keinen Stich gemacht hat, kräht. Gibt es einen
       Sieger, ist die Partie danach vorbei. Sonst wird die Zählung fürs Passen zurückgesetzt, soweit
       `pass-limit` es vorsieht, und der nächste Geber gibt.
    4. Ist die Partie vorbei, entscheidet der dann erreichte Stand über die Abrechnung und den Hahn.

long-matches:
  title: {en: A match that may never end, de: "Eine Partie, die vielleicht nie endet"}
  after: scoring
  en: |
    The tricks of a deal take five points off the sheet in all, and every player who crows puts five
    back on. With four or five players someone crows in most deals, so scores tend to climb, and a
    match under the standard reading may never end. The remedy is `pass=deal`, which lets a weak
    hand sit out: see [choosing options](choosing-options.md). A program should never wait for a
    match to end without a limit on the number of deals.
  de: |
    Die Stiche einer Runde ziehen zusammen fünf Punkte ab, und jeder, der kräht, schreibt fünf
    wieder an. Zu viert oder fünft kräht in den meisten Runden jemand; die Punkte steigen dann eher,
    und eine Partie in der Standardlesart endet womöglich nie. Abhilfe schafft `pass=deal`, denn
    damit kann aussetzen, wer schwache Karten hat: siehe [Optionen wählen](choosing-options.md) (auf
    Englisch). Ein Programm sollte nie auf das Ende einer Partie warten, ohne die Zahl der Runden zu
    begrenzen.

refusals:
  title: {en: Which rule a refusal names, de: Welche Regel ein Verstoß verletzt}
  after: table
  rules: [phase, own-card]
  en: |
    This is our ruling too. A step that breaks a rule is refused, and everything stays exactly as it
    was. It may break more than one; the refusal names the first that it breaks in its list:

    - Dealing: `phase`, `deck`.
    - Exchanging: `phase`, `turn`, `own-card`, `stock-limit`.
    - Passing: `phase`, `turn`, `pass`, `pass-limit`.
    - Playing a card: `phase`, `turn`, `own-card`, and last `ace-lead` for the leader or the duties,
      in their order, for a follower.
  de: |
    Auch dies ist unsere Festlegung. Ein regelwidriger Zug wird zurückgewiesen, und alles bleibt
    genau, wie es war. Verletzt er mehrere Regeln, wird die erste aus seiner Liste genannt:

    - Geben: `phase`, `deck`.
    - Tauschen: `phase`, `turn`, `own-card`, `stock-limit`.
    - Passen: `phase`, `turn`, `pass`, `pass-limit`.
    - Eine Karte spielen: `phase`, `turn`, `own-card` und zuletzt `ace-lead` beim Ausspielen oder die
      Pflichten in ihrer Reihenfolge beim Zugeben.

options:
  title: {en: The options, de: Die Optionen}
  en: |
    On eight points the source allows two readings. The first value of each option is the standard.
    The options are independent, so there are 256 readings, and the rules cover them all. What
    a value means in detail is our ruling, and stands with the rules that it bears on.
  de: |
    An acht Stellen lässt die Quelle zwei Deutungen zu. Der erste Wert jeder Option ist der Standard.
    Die Optionen sind voneinander unabhängig; es gibt also 256 Lesarten, und jede ist zulässig. Was
    ein Wert im Einzelnen bedeutet, ist unsere Festlegung und steht bei den betroffenen Regeln.

mistranslations:
  title: {en: Mistranslations in the source, de: Fehlübersetzungen in der Quelle}
  en: |
    The translation by way of English has left odd words in the German text. The Russian column is
    inferred, from other pages that the same website has in two languages.
  de: |
    Der Umweg über das Englische hat im deutschen Text seltsame Wörter hinterlassen. Die
    russische Spalte ist erschlossen, und zwar aus anderen Seiten, die dieselbe Website in zwei
    Sprachen führt.

cases:
  title: {en: From the source to the cases, de: Von der Quelle zu den Testfällen}
  en: |
    Each item of the source, in our words, leads to the rules that state it and to the files of
    written cases that test them, with the number of cases in each. `hahn check --rule ID` runs a
    rule's cases, and `hahn rules ID` tells a few of them.
  de: |
    Jede Stelle der Quelle, in unseren Worten, führt zu den Regeln, die sie wiedergeben, und zu den
    Dateien mit deren ausgeschriebenen Testfällen; dahinter steht ihre Zahl. `hahn check --rule ID`
    führt die Fälle einer Regel aus, `hahn rules ID --lang de` erzählt einige davon.
