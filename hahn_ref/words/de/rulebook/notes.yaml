# What stands between the rules: Markdown paragraphs and lists. At a table with house numbers,
# `with-house` takes the place of a `text` that is true only of the standard ones.
game:
  title: Das Spiel
  text: |
    Hahn, russisch Петух, ist ein Stichspiel aus der Rams-Familie für zwei bis fünf Spieler. Eine
    Partie besteht aus Runden. In jeder Runde bekommt man fünf Karten und darf tauschen; dann werden
    fünf Stiche gespielt. Gezählt wird von 25 abwärts: Ein Stich zieht einen Punkt ab, eine Runde
    ohne Stich bringt fünf dazu. Wer zuerst bei 0 ist, gewinnt, und die anderen zahlen.
  with-house: |
    Hahn, russisch Петух, ist ein Stichspiel aus der Rams-Familie für zwei bis fünf Spieler. Eine
    Partie besteht aus Runden. In jeder Runde bekommt man fünf Karten und darf tauschen; dann werden
    fünf Stiche gespielt. An diesem Tisch wird von {start} abwärts gezählt: Ein Stich zieht einen
    Punkt ab, eine Runde ohne Stich bringt {crow} dazu. Wer zuerst bei 0 ist, gewinnt, und die anderen
    zahlen.

origin:
  title: Woher diese Regeln stammen
  text: |
    Die einzige Quelle ist ein kurzer deutscher Text: die maschinelle Übersetzung einer russischen
    Beschreibung, auf dem Umweg über das Englische. Die englische Fassung, mit denselben Sätzen in
    derselben Folge, steht auf [en.shram.kiev.ua](https://en.shram.kiev.ua/games/cards/2_petuh.shtml).
    Das russische Original haben wir nicht gefunden, eine zweite Beschreibung auch nicht. Die fünf
    Kopfzeilen des Textes heißen hier H1 bis H5, seine Sätze S1 bis S21.

    Was der Text sagt, nehmen wir wörtlich. Wo er schweigt, entscheiden wir wie die verwandten Spiele
    (Rams, Muushig, Bourré, Zwanzig ab), ohne den Spielern neue Pflichten aufzuerlegen, und
    kennzeichnen das als unsere Festlegung. Zu manchen Punkten gibt es eine Option; auch deren
    Einzelheiten sind unsere Festlegung. Nicht jeder Zweifel hat eine: Ob etwa die aufgedeckte Karte
    zur Hand des Gebers gehört, haben wir einfach entschieden.

notation:
  title: Plätze und Karten
  text: |
    Bei n Spielern heißen die Plätze 0 bis n - 1; links von Platz s ist Platz `(s + 1) mod n`. In
    Dateien und im Protokoll steht für eine Karte ihr Rang (`6 7 8 9 10 J Q K A`, mit `J` für Bube
    und `Q` für Dame) und dann ihre Farbe (`C` für Kreuz, `D` für Karo, `H` für Herz, `S` für Pik),
    etwa `10H` oder `QS`.

duties:
  title: Die Reihenfolge der Pflichten
  text: |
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
  title: Was nach einem Stich geschieht
  text: |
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
  title: Eine Partie, die vielleicht nie endet
  text: |
    Die Stiche einer Runde ziehen zusammen fünf Punkte ab, und jeder, der kräht, schreibt fünf
    wieder an. Zu viert oder fünft kräht in den meisten Runden jemand; die Punkte steigen dann eher,
    und eine Partie in der Standardlesart endet womöglich nie. Abhilfe schafft `pass=deal`, denn
    damit kann aussetzen, wer schwache Karten hat: siehe [Optionen wählen](choosing-options.md) (auf
    Englisch). Ein Programm sollte nie auf das Ende einer Partie warten, ohne die Zahl der Runden zu
    begrenzen.
  with-house: |
    Die Stiche einer Runde ziehen zusammen fünf Punkte ab, und jeder, der kräht, schreibt {crow}
    wieder an. Überwiegt das Krähen, so steigen die Punkte, und die Partie endet womöglich nie.
    Abhilfe schafft `pass=deal`, denn damit kann aussetzen, wer schwache Karten hat: siehe
    [Optionen wählen](choosing-options.md) (auf Englisch).

refusals:
  title: Welche Regel ein Verstoß verletzt
  text: |
    Auch dies ist unsere Festlegung. Ein regelwidriger Zug wird zurückgewiesen, und alles bleibt
    genau, wie es war. Verletzt er mehrere Regeln, wird die erste aus seiner Liste genannt:

    - Geben: `phase`, `deck`.
    - Tauschen: `phase`, `turn`, `own-card`, `stock-limit`.
    - Passen: `phase`, `turn`, `pass`, `pass-limit`.
    - Eine Karte spielen: `phase`, `turn`, `own-card` und zuletzt `ace-lead` beim Ausspielen oder die
      Pflichten in ihrer Reihenfolge beim Zugeben.

options:
  title: Die Optionen
  text: |
    Es gibt neun Optionen. Sechs wählen zwischen zwei Deutungen der Quelle. Die anderen drei,
    `beat_when_trumped`, `overtrump` und `short_stock`, bieten an, was verwandte Spiele tun.

    Der erste Wert jeder Option ist der Standard. Die Optionen sind voneinander unabhängig; es gibt
    also 512 Lesarten, und jede ist zulässig. Was ein Wert im Einzelnen bedeutet, ist unsere
    Festlegung und steht bei den betroffenen Regeln.

mistranslations:
  title: Fehlübersetzungen in der Quelle
  text: |
    Der Umweg über das Englische hat im deutschen Text seltsame Wörter hinterlassen. Die
    russische Spalte ist erschlossen, und zwar aus anderen Seiten, die shram.kiev.ua, die Website
    mit der englischen Fassung, in zwei Sprachen führt.

cases:
  title: Von der Quelle zu den Testfällen
  text: |
    Jede Stelle der Quelle, zu finden an ein paar ihrer Wörter, führt zu den Regeln, die sie
    wiedergeben, und zu den Dateien mit ihren Testfällen; dahinter steht deren Zahl.
    `hahn rules S13 --lang de` zählt die Fälle einer Stelle auf, `hahn check --rule S13` führt sie aus.
