# language: de
Funktionalität: Das Anschreiben

  Gezählt wird abwärts: Jeder will seine Punkte loswerden.

  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @trick-point @S5
  Regel: Für jeden Stich schreibt man einen Punkt ab

    Unsere Festlegung: und zwar sofort, aber nie unter 0.

    @trick-point/at-once @ruling
    Szenario: Abgeschrieben wird gleich nach dem Stich
      Angenommen Herz ist Trumpf
      Wenn Anna 9♠ ausspielt
      Und Boris K♠ zugibt
      Und Clara 7♠ zugibt
      Dann steht es Anna 25, Boris 24, Clara 25

    @trick-point/whole-deal
    Szenario: In einer Runde sind fünf Punkte zu holen
      Angenommen vor der Runde steht es Anna 20, Boris 14, Clara 31
      Wenn die Stiche an Anna, Boris, Anna, Clara und Anna gehen
      Dann steht es Anna 17, Boris 13, Clara 30

    @trick-point/stops-at-0 @finish=deal @ruling
    Szenario: Bei finish=deal bringt ein Stich nichts mehr, wenn man auf 0 steht
      Angenommen vor der Runde steht es Anna 1, Boris 10, Clara 10
      Wenn die Stiche an Anna, Anna und Anna gehen
      Dann hat Anna drei Stiche gemacht
      Und Anna hat 0 Punkte

  @crow @S16
  Regel: Wer in einer Runde keinen Stich macht, kräht und bekommt fünf Punkte dazu

    Unsere Festlegung: Gekräht wird nach dem fünften Stich. Wer ausgesetzt hat, bleibt verschont.

    @crow/no-trick
    Szenario: Clara geht leer aus und steht schlechter als am Anfang
      Wenn die Stiche an Anna, Boris, Anna, Boris und Anna gehen
      Dann hat Clara 30 Punkte

    @crow/one-trick-is-enough
    Szenario: Ein einziger Stich bewahrt Clara vor dem Krähen
      Wenn die Stiche an Anna, Boris, Clara, Boris und Anna gehen
      Dann hat Clara 24 Punkte

    @crow/two-at-once
    Szenario: Es können auch mehrere krähen
      Angenommen vor der Runde steht es Anna 18, Boris 7, Clara 12
      Wenn die Stiche an Anna, Anna, Anna, Anna und Anna gehen
      Dann steht es Anna 13, Boris 12, Clara 17

    @crow/not-before-the-end @ruling
    Szenario: Solange noch ein Stich aussteht, kräht keiner
      Wenn die Stiche an Anna, Boris, Anna und Boris gehen
      Dann hat Clara 25 Punkte

    @crow/after-passing @pass=card @ruling
    Szenario: Passen schützt vor dem Krähen nicht
      Angenommen Clara hat in Stich 2 und 4 gepasst
      Wenn die Stiche an Anna, Boris, Anna, Boris und Anna gehen
      Dann hat Clara 30 Punkte

    @crow/not-after-sitting-out @pass=deal @ruling
    Szenario: Wer ausgesetzt hat, kräht nicht
      Angenommen Clara setzt aus
      Wenn die Stiche an Anna, Boris, Anna, Boris und Anna gehen
      Dann hat Clara 25 Punkte
