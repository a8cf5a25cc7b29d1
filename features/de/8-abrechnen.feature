# language: de
Funktionalität: Sieg und Abrechnung

  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @win @S18
  Regel: Wer zuerst auf 0 ist, hat gewonnen

    Unsere Festlegung: Im Standard (finish=trick) ist mit diesem Stich Schluss.
    Bei finish=deal wird die Runde noch zu Ende gespielt.

    @win/last-trick @H5
    Szenario: Mit dem fünften Stich wird Anna ihren letzten Punkt los
      Angenommen vor der Runde steht es Anna 3, Boris 10, Clara 10
      Wenn die Stiche an Anna, Boris, Anna, Clara und Anna gehen
      Dann gewinnt Anna die Partie

    @win/not-at-1 @H5
    Szenario: Fehlt noch ein Punkt, geht die Partie weiter
      Angenommen vor der Runde steht es Anna 4, Boris 10, Clara 10
      Wenn die Stiche an Anna, Boris, Anna, Clara und Anna gehen
      Dann hat Anna einen Punkt
      Und Anna ist mit Geben dran

    @win/stops-at-once @finish=trick @ruling
    Szenario: Im Standard ist mitten in der Runde Schluss, und keiner kräht
      Angenommen vor der Runde steht es Anna 10, Boris 2, Clara 10
      Wenn die Stiche an Boris, Anna und Boris gehen
      Dann gewinnt Boris die Partie
      Und es steht Anna 9, Boris 0, Clara 10

    @win/plays-on @finish=deal @ruling
    Szenario: Bei finish=deal wird weitergespielt
      Angenommen vor der Runde steht es Anna 10, Boris 2, Clara 10
      Wenn die Stiche an Boris, Anna und Boris gehen
      Dann hat Boris 0 Punkte
      Und Boris ist am Ausspiel

    @win/first-of-two @finish=deal @ruling
    Szenario: Kommen bei finish=deal zwei auf 0, gewinnt der Schnellere
      Angenommen vor der Runde steht es Anna 3, Boris 1, Clara 10
      Wenn die Stiche an Boris, Anna, Anna, Anna und Clara gehen
      Dann steht es Anna 0, Boris 0, Clara 9
      Und Boris gewinnt die Partie

    @win/no-new-deal @phase @ruling
    Szenario: Nach dem Sieg wird nicht mehr gegeben
      Angenommen vor der Runde steht es Anna 1, Boris 10, Clara 10
      Wenn die Stiche an Boris, Clara, Boris, Clara und Anna gehen
      Dann darf nicht neu gegeben werden (phase)

  @payment @S19
  Regel: Jeder Verlierer bezahlt dem Sieger seine Restpunkte

    Grundlage:
      Angenommen der Punkt kostet 10 Rubel
      Und vor der Runde steht es Anna 1, Boris 9, Clara 14

    @payment/points-left
    Szenario: Bezahlt wird, was auf dem Zettel steht
      Wenn die Stiche an Boris, Clara, Boris, Clara und Anna gehen
      Dann steht es Anna 0, Boris 7, Clara 12
      Und Boris zahlt 70 Rubel
      Und Clara zahlt 120 Rubel
      Und Anna kassiert 190 Rubel

    @payment/ten-points-at-ten @S20
    Szenario: Das Beispiel der Quelle: 10 Restpunkte zu je 10 machen 100
      Wenn die Stiche an Clara, Clara, Clara, Clara und Anna gehen
      Dann hat Clara 10 Punkte
      Und Clara zahlt 100 Rubel

    @payment/after-crowing @crow @ruling
    Szenario: Auch das Krähen in der letzten Runde kostet Geld
      Wenn die Stiche an Boris, Boris, Boris, Boris und Anna gehen
      Dann steht es Anna 0, Boris 5, Clara 19
      Und Clara zahlt 190 Rubel
      Und Anna kassiert 240 Rubel

  @stake @S4
  Regel: Was der Punkt kostet, wird vorher ausgemacht

    Unsere Festlegung: jede ganze Zahl ab 0, in beliebiger Währung.

    @stake/price @ruling
    Szenariogrundriss: Bei einem Einsatz von <Einsatz> kosten sieben Punkte <Betrag>
      Angenommen der Punkt kostet <Einsatz>
      Und vor der Runde steht es Anna 1, Boris 9, Clara 14
      Wenn die Stiche an Boris, Clara, Boris, Clara und Anna gehen
      Dann hat Boris 7 Punkte
      Und Boris zahlt <Betrag>

      Beispiele:
        | Fall    | Einsatz | Betrag |
        | nothing | 0       | 0      |
        | one     | 1       | 7      |
        | fifty   | 50      | 350    |

  @rooster @S21
  Regel: Wer am Ende am schlechtesten steht, ist der Hahn

    Unsere Festlegung: Bei Gleichstand gibt es mehrere Hähne, und mit 0 Punkten ist man keiner.

    @rooster/most-points
    Szenario: Boris liegt am weitesten zurück
      Angenommen vor der Runde steht es Anna 1, Boris 20, Clara 14
      Wenn die Stiche an Boris, Clara, Boris, Clara und Anna gehen
      Dann ist Boris der Hahn

    @rooster/shared @ruling
    Szenario: Boris und Clara bleiben beide auf 12 sitzen
      Angenommen vor der Runde steht es Anna 1, Boris 15, Clara 13
      Wenn die Stiche an Boris, Boris, Boris, Clara und Anna gehen
      Dann sind Boris und Clara die Hähne

    @rooster/nobody @finish=deal @ruling
    Szenario: Bei finish=deal können es alle ins Ziel schaffen
      Angenommen vor der Runde steht es Anna 2, Boris 2, Clara 1
      Wenn die Stiche an Anna, Anna, Boris, Boris und Clara gehen
      Dann steht es Anna 0, Boris 0, Clara 0
      Und niemand ist der Hahn
