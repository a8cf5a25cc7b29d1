title: Bedienen
summary: >-
  Hast du die ausgespielte Farbe, musst du sie legen. Ohne diese Farbe und ohne Trumpf hast du die
  Wahl.

step-1:
  say: >-
    Nach dem Ausspiel kommen die anderen reihum dran. Am echten Tisch geht es nach *links*. Hier ist
    das einfach der nächste Name: Anna, Boris, du und dann wieder Anna.

step-2:
  say: >-
    Deine erste Pflicht: Hast du eine Karte der ausgespielten Farbe, musst du eine davon legen. Das
    heißt *bedienen*.

step-3:
  say: Bedienen musst du auch, wenn es wehtut.
  after: Wann immer du dran bist, erklärt dir w jede deiner Karten, und r schlägt die Regel auf.

step-4:
  say: >-
    Dein König ist weg, und Boris spielt noch einmal Herz aus. Du hast keins mehr und auch keinen
    Trumpf. Dann darfst du *abwerfen*, was du am ehesten entbehren kannst.
