# language: de
Funktionalität: Das Passen

  Passen lässt sich auf zwei Arten verstehen; die Option "pass" entscheidet.
  Im Standard (pass=card) gibt man zu einem einzelnen Stich keine Karte zu.
  Bei pass=deal setzt man die ganze Runde aus.

  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @pass @S17
  Regel: Statt eine Karte zuzugeben, darf man passen

    Unsere Festlegung: Das geht allen Pflichten vor. Nur wer am Ausspiel ist, kann nicht passen.

    @pass/keeps-the-card @pass=card @ruling
    Szenario: Boris passt und rettet so seinen König vor dem Ass
      Angenommen Herz ist Trumpf
      Und Anna hat A♥ ausgespielt
      Und Boris hat K♥ 7♠ 8♠ 9♦ 6♣ auf der Hand
      Dann darf Boris passen
      Wenn Boris passt
      Dann hat Boris K♥ 7♠ 8♠ 9♦ 6♣ auf der Hand
      Und Clara ist am Zug

    @pass/trick-is-a-card-short @pass=card @ruling
    Szenario: Um den Stich geht es nur unter den Karten, die gefallen sind
      Angenommen Herz ist Trumpf
      Und Anna hat 9♠ ausgespielt
      Wenn Boris passt
      Und Clara B♠ zugibt
      Dann macht Clara den Stich

    @pass/back-for-the-next-trick @pass=card @ruling
    Szenario: Im nächsten Stich ist man wieder dabei
      Angenommen Herz ist Trumpf
      Und Boris hat in Stich 1 gepasst
      Und Anna hat 9♠ ausgespielt
      Und Boris hat B♠ 7♦ 8♦ 9♦ 6♣ auf der Hand
      Dann darf Boris nur B♠ zugeben

    @pass/leader-may-not @ruling
    Szenario: Wer am Ausspiel ist, muss herauskommen
      Angenommen der Tausch ist vorbei
      Dann darf Anna nicht passen (pass)

    @pass/no-sitting-out @pass=card @ruling
    Szenario: Beim Tausch wird nicht gepasst
      Angenommen die Karten sind gerade gegeben
      Dann darf Anna nicht aussetzen (pass)

    @pass/still-five-tricks @pass=card @ruling
    Szenario: Nach fünf Stichen ist Schluss, auch wenn Boris noch eine Karte hat
      Angenommen Boris hat in Stich 1 gepasst
      Wenn die Stiche an Anna, Boris, Anna, Clara und Anna gehen
      Dann steht es Anna 22, Boris 24, Clara 24
      Und Anna ist mit Geben dran

  @pass @pass=deal @S17 @ruling
  Regel: Bei pass=deal darf man aussetzen, statt zu tauschen

    Unsere Festlegung: Die fünf Karten kommen beiseite, und die anderen spielen ohne sie.

    @pass/sit-out
    Szenario: Anna steigt aus
      Angenommen die Karten sind gerade gegeben
      Dann darf Anna aussetzen
      Wenn Anna aussetzt
      Dann hat Anna keine Karten mehr
      Und Boris ist mit Tauschen dran

    @pass/passed-over
    Szenario: Wer aussetzt, wird in jedem Stich übergangen
      Angenommen Herz ist Trumpf
      Und Boris setzt aus
      Wenn Anna 9♠ ausspielt
      Dann ist Clara am Zug
      Wenn Clara B♠ zugibt
      Dann macht Clara den Stich

    @pass/too-late
    Szenario: Wer mitgeht, gibt zu jedem Stich zu
      Angenommen Herz ist Trumpf
      Und Anna hat A♥ ausgespielt
      Dann darf Boris nicht passen (pass)

  @pass-limit @S17
  Regel: Öfter als zweimal passt niemand

    Unsere Festlegung: Für jeden wird mitgezählt, und wer auf 2 steht, darf nicht passen.
    Im Standard (pass_limit=renewed) fängt die Zählung nach jeder mitgespielten Runde neu an.
    Bei pass_limit=match läuft sie die ganze Partie durch.

    @pass-limit/second-pass @pass=card @ruling
    Szenario: Zweimal in einer Runde darf man passen
      Angenommen Herz ist Trumpf
      Und Boris hat in Stich 1 gepasst
      Und Anna hat 9♠ ausgespielt
      Wenn Boris passt
      Dann steht Boris beim Passen auf 2

    @pass-limit/third-pass @pass=card @ruling
    Szenario: Ein drittes Mal wird in einer Runde nicht gepasst
      Angenommen Herz ist Trumpf
      Und Boris hat in Stich 1 und 2 gepasst
      Und Anna hat 9♠ ausgespielt
      Dann darf Boris nicht passen (pass-limit)

    @pass-limit/passes-come-back @pass=card @pass_limit=renewed @ruling
    Szenario: Im Standard darf man in der nächsten Runde wieder zweimal passen
      Angenommen Boris hat in Stich 1 und 2 gepasst
      Wenn die Runde zu Ende gespielt wird
      Dann steht Boris beim Passen auf 0

    @pass-limit/passes-stay-spent @pass=card @pass_limit=match @ruling
    Szenario: Bei pass_limit=match wird über die Runde hinaus gezählt
      Angenommen Boris hat in Stich 1 und 2 gepasst
      Wenn die Runde zu Ende gespielt wird
      Dann steht Boris beim Passen auf 2

    @pass-limit/second-deal-out @pass=deal @ruling
    Szenario: Auch eine zweite Runde darf man aussetzen
      Angenommen Anna hat in früheren Runden einmal gepasst
      Und die Karten sind gerade gegeben
      Wenn Anna aussetzt
      Dann steht Anna beim Passen auf 2

    @pass-limit/third-deal-out @pass=deal @ruling
    Szenario: Wer zweimal hintereinander ausgesetzt hat, muss mitgehen
      Angenommen Anna hat in früheren Runden einmal gepasst
      Und Anna setzt aus
      Und Boris gibt
      Wenn die Runde zu Ende gespielt wird
      Und wieder gegeben wird
      Dann darf Anna nicht aussetzen (pass-limit)

    @pass-limit/playing-renews @pass=deal @pass_limit=renewed @ruling
    Szenario: Wer eine Runde mitgegangen ist, darf wieder aussetzen
      Angenommen Anna hat in früheren Runden zweimal gepasst
      Und Boris gibt
      Wenn die Runde zu Ende gespielt wird
      Und wieder gegeben wird
      Dann steht Anna beim Passen auf 0
      Und Anna darf aussetzen

    @pass-limit/playing-does-not-renew @pass=deal @pass_limit=match @ruling
    Szenario: Bei pass_limit=match hilft auch das Mitgehen nicht
      Angenommen Anna hat in früheren Runden zweimal gepasst
      Und Boris gibt
      Wenn die Runde zu Ende gespielt wird
      Und wieder gegeben wird
      Dann darf Anna nicht aussetzen (pass-limit)

  @walkover @pass=deal @ruling
  Regel: Setzen alle bis auf einen aus, bekommt er die fünf Stiche kampflos

    Unsere Festlegung. Die Runde ist damit vorbei; getauscht und gespielt wird nicht mehr.

    Grundlage:
      Angenommen die Karten sind gerade gegeben

    @walkover/last-one-in
    Szenario: Clara bleibt allein übrig
      Wenn Anna und Boris aussetzen
      Dann steht es Anna 25, Boris 25, Clara 20
      Und Anna ist mit Geben dran

    @walkover/after-exchanging
    Szenario: Anna hat schon getauscht, da steigen die anderen aus
      Wenn Anna zwei Karten tauscht
      Und Boris und Clara aussetzen
      Dann steht es Anna 20, Boris 25, Clara 25

    @walkover/nothing-left-to-do @phase
    Szenario: Wer übrig bleibt, kommt gar nicht mehr dran
      Wenn Anna und Boris aussetzen
      Dann darf Clara nicht aufs Tauschen verzichten (phase)
      Und Clara darf nicht aussetzen (phase)

    @walkover/takes-the-match @win
    Szenario: Auch die Partie lässt sich kampflos gewinnen
      Angenommen vor der Runde steht es Anna 9, Boris 12, Clara 3
      Wenn Anna und Boris aussetzen
      Dann gewinnt Clara die Partie
      Und es steht Anna 9, Boris 12, Clara 0
