# language: de
Funktionalität: Das Zugeben

  Wer zugibt, hat drei Pflichten, in dieser Reihenfolge: bedienen, überbieten, stechen.
  Eine Pflicht, für die er keine Karte hat, entfällt.
  Was jemand "auf der Hand" hat, ist immer seine ganze Hand. Bei drei Karten läuft also Stich 3.

  Grundlage:
    Angenommen Anna, Boris und Clara sitzen am Tisch

  @follow-suit @S13
  Regel: Farbe muss bedient werden

    @follow-suit/suit-led
    Szenariogrundriss: Auf <Anmerkung> gehört <Anmerkung>
      Angenommen <Trumpf> ist Trumpf
      Und Anna hat <Ausspiel> ausgespielt
      Und Boris hat B♣ D♦ K♥ 10♠ <fünfte> auf der Hand
      Dann darf Boris nur <richtig> zugeben
      Und Boris darf <falsch> nicht zugeben (follow-suit)

      Beispiele:
        | Fall     | Trumpf | Ausspiel | fünfte | richtig | falsch          | Anmerkung |
        | clubs    | Karo   | 8♣       | A♠     | B♣      | D♦, K♥ oder 10♠ | Kreuz     |
        | diamonds | Pik    | 9♦       | A♥     | D♦      | B♣, K♥ oder 10♠ | Karo      |
        | hearts   | Kreuz  | 6♥       | A♦     | K♥      | B♣, D♦ oder 10♠ | Herz      |
        | spades   | Herz   | 7♠       | A♣     | 10♠     | B♣, D♦ oder K♥  | Pik       |

    @follow-suit/too-low-to-win
    Szenario: Bedient wird auch ohne Aussicht auf den Stich
      Angenommen Herz ist Trumpf
      Und Anna hat K♠ ausgespielt
      Und Boris hat 7♠ 9♠ A♦ A♣ 6♣ auf der Hand
      Dann darf Boris nur 7♠ oder 9♠ zugeben
      Wenn Boris 7♠ zugibt
      Dann liegen K♠ 7♠ im Stich

    @follow-suit/trump-lead
    Szenario: Auch Trumpf will bedient sein
      Angenommen Herz ist Trumpf
      Und Anna hat D♥ ausgespielt
      Und Boris hat 6♥ A♠ A♦ K♣ 7♣ auf der Hand
      Dann darf Boris nur 6♥ zugeben
      Und Boris darf A♠ nicht zugeben (follow-suit)

    @follow-suit/lead-sets-the-suit
    Szenario: Es zählt die ausgespielte Farbe, egal was danach fällt
      Angenommen Herz ist Trumpf
      Und Anna hat 9♠ ausgespielt
      Und Boris hat 8♦ zugegeben
      Und Clara hat B♠ A♦ 7♣ auf der Hand
      Dann darf Clara nur B♠ zugeben
      Und Clara darf A♦ nicht zugeben (follow-suit)

    @follow-suit/rather-than-trump @cannot_beat=follow @ruling
    Szenario: Im Standard bedient auch, wer nicht drüberkommt, statt zu stechen
      Angenommen Herz ist Trumpf
      Und Anna hat K♠ ausgespielt
      Und Boris hat 7♠ 6♥ A♦ auf der Hand
      Dann darf Boris nur 7♠ zugeben
      Und Boris darf 6♥ nicht zugeben (follow-suit)

  @must-beat @S13
  Regel: Wer in der Farbe überbieten kann, muss es tun

    Unsere Festlegung: Zu überbieten ist jede Karte dieser Farbe im Stich, nicht bloß das Ausspiel.

    Grundlage:
      Angenommen Herz ist Trumpf

    @must-beat/go-higher
    Szenario: Boris darf nicht drunterbleiben
      Angenommen Anna hat 10♠ ausgespielt
      Und Boris hat 7♠ D♠ 6♥ A♦ 8♣ auf der Hand
      Dann darf Boris 7♠ nicht zugeben (must-beat)
      Wenn Boris D♠ zugibt
      Dann liegen 10♠ D♠ im Stich

    @must-beat/any-higher-card @ruling
    Szenario: Unter den höheren Karten hat man die Wahl
      Angenommen Anna hat 9♦ ausgespielt
      Und Boris hat 6♦ 10♦ D♦ A♦ 8♣ auf der Hand
      Dann darf Boris nur 10♦, D♦ oder A♦ zugeben

    @must-beat/best-so-far @ruling
    Szenario: Maßgeblich ist die bisher höchste Karte der Farbe
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat D♠ zugegeben
      Und Clara hat 7♠ 10♠ K♠ A♦ 6♥ auf der Hand
      Dann darf Clara nur K♠ zugeben
      Und Clara darf 10♠ oder 7♠ nicht zugeben (must-beat)

    @must-beat/lead-still-best @ruling
    Szenario: Nur über die letzte Karte zu gehen, reicht nicht
      Angenommen Anna hat D♣ ausgespielt
      Und Boris hat 7♣ zugegeben
      Und Clara hat 9♣ A♣ 8♦ auf der Hand
      Dann darf Clara nur A♣ zugeben
      Und Clara darf 9♣ nicht zugeben (must-beat)

    @must-beat/out-of-reach @ruling
    Szenario: Wer ohnehin nicht drüberkommt, bedient nach Belieben
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat A♠ zugegeben
      Und Clara hat 7♠ K♠ 8♦ auf der Hand
      Dann darf Clara nur 7♠ oder K♠ zugeben

    @must-beat/discards-do-not-count
    Szenario: Ein abgeworfenes Ass zählt beim Überbieten nicht
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat A♦ zugegeben
      Und Clara hat 7♠ 10♠ 8♣ auf der Hand
      Dann darf Clara nur 10♠ zugeben

    @must-beat/trumped-trick-bound @beat_when_trumped=required @ruling
    Szenario: Im Standard wird überboten, auch wenn schon gestochen ist
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat 6♥ zugegeben
      Und Clara hat 7♠ K♠ 8♦ auf der Hand
      Dann darf Clara nur K♠ zugeben
      Und Clara darf 7♠ nicht zugeben (must-beat)

    @must-beat/trumped-trick-free @beat_when_trumped=free @ruling
    Szenario: Bei beat_when_trumped=free darf drunterbleiben, wem vorgestochen wurde
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat 6♥ zugegeben
      Und Clara hat 7♠ K♠ 8♦ auf der Hand
      Dann darf Clara nur 7♠ oder K♠ zugeben
      Wenn Clara 7♠ zugibt
      Dann macht Boris den Stich

    @must-beat/trump-lead @trump_lead=higher @ruling
    Szenario: Bei trump_lead=higher wird Trumpf überboten wie jede andere Farbe
      Angenommen Anna hat 9♥ ausgespielt
      Und Boris hat 7♥ B♥ K♥ A♠ 8♦ auf der Hand
      Dann darf Boris nur B♥ oder K♥ zugeben
      Und Boris darf 7♥ nicht zugeben (must-beat)
      Wenn Boris B♥ zugibt
      Dann liegen 9♥ B♥ im Stich

    @must-beat/trump-lead-out-of-reach @trump_lead=higher @ruling
    Szenario: Bei trump_lead=higher ist jeder Trumpf recht, wenn keiner hoch genug ist
      Angenommen Anna hat A♥ ausgespielt
      Und Boris hat 7♥ K♥ A♠ 8♦ 9♣ auf der Hand
      Dann darf Boris nur 7♥ oder K♥ zugeben

  @must-trump @S13
  Regel: Wer nicht bedienen kann, muss stechen

    Unsere Festlegung: auch mit einem Trumpf, der den Stich nicht mehr holt.

    Grundlage:
      Angenommen Kreuz ist Trumpf

    @must-trump/no-card-of-the-suit
    Szenario: Boris ist Karo frei und darf seinen Trumpf nicht schonen
      Angenommen Anna hat 9♦ ausgespielt
      Und Boris hat B♣ A♠ 6♠ 7♥ 8♥ auf der Hand
      Dann darf Boris A♠ oder 7♥ nicht zugeben (must-trump)
      Wenn Boris B♣ zugibt
      Dann liegen 9♦ B♣ im Stich

    @must-trump/any-trump
    Szenario: Wer als Erster sticht, sucht sich den Trumpf aus
      Angenommen Anna hat A♦ ausgespielt
      Und Boris hat 6♣ 10♣ A♣ K♠ 7♥ auf der Hand
      Dann darf Boris nur 6♣, 10♣ oder A♣ zugeben

    @must-trump/even-in-vain @ruling
    Szenario: Notfalls muss man unterstechen
      Angenommen Anna hat 9♦ ausgespielt
      Und Boris hat K♣ zugegeben
      Und Clara hat 7♣ A♠ 8♥ auf der Hand
      Dann darf Clara nur 7♣ zugeben
      Und Clara darf 8♥ nicht zugeben (must-trump)

    @must-trump/cannot-beat @cannot_beat=trump @ruling
    Szenario: Bei cannot_beat=trump muss stechen, wer nicht überbieten kann
      Angenommen Anna hat K♠ ausgespielt
      Und Boris hat 7♠ 6♣ A♦ auf der Hand
      Dann darf Boris nur 6♣ zugeben
      Und Boris darf 7♠ oder A♦ nicht zugeben (must-trump)

    @must-trump/cannot-beat-best-so-far @cannot_beat=trump @ruling
    Szenario: Bei cannot_beat=trump muss auch stechen, wer nur übers Ausspiel kommt
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat A♠ zugegeben
      Und Clara hat K♠ 6♣ A♦ auf der Hand
      Dann darf Clara K♠ nicht zugeben (must-trump)
      Wenn Clara 6♣ zugibt
      Dann macht Clara den Stich

  @overtrump @ruling
  Regel: Überstechen muss man nicht

    Unsere Festlegung. Erst overtrump=required verlangt den höheren Trumpf von dem, der ihn hat.

    Grundlage:
      Angenommen Herz ist Trumpf
      Und Anna hat 9♠ ausgespielt
      Und Boris hat 10♥ zugegeben

    @overtrump/lower-trump-allowed @overtrump=free
    Szenario: Im Standard darf Clara ihre Dame schonen
      Angenommen Clara hat 7♥ D♥ A♦ 8♦ 6♣ auf der Hand
      Dann darf Clara nur 7♥ oder D♥ zugeben
      Wenn Clara 7♥ zugibt
      Dann macht Boris den Stich

    @overtrump/lower-trump-refused @overtrump=required
    Szenario: Bei overtrump=required muss Clara über die Zehn
      Angenommen Clara hat 7♥ D♥ A♦ 8♦ 6♣ auf der Hand
      Dann darf Clara nur D♥ zugeben
      Und Clara darf 7♥ nicht zugeben (overtrump)
      Wenn Clara D♥ zugibt
      Dann macht Clara den Stich

    @overtrump/any-higher-trump @overtrump=required
    Szenario: Bei overtrump=required genügt jeder höhere Trumpf
      Angenommen Clara hat 7♥ B♥ K♥ A♦ 8♣ auf der Hand
      Dann darf Clara nur B♥ oder K♥ zugeben

    @overtrump/none-high-enough
    Szenario: Wer nur unterstechen kann, hat dabei die Wahl
      Angenommen Clara hat 6♥ 9♥ A♦ 8♦ 6♣ auf der Hand
      Dann darf Clara nur 6♥ oder 9♥ zugeben

  @free-discard @ruling
  Regel: Wer weder bedienen noch stechen kann, wirft ab, was er will

    Unsere Festlegung.

    Grundlage:
      Angenommen Karo ist Trumpf

    @free-discard/plain-lead
    Szenario: Boris hat weder Pik noch Trumpf
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat 6♣ A♣ 7♥ D♥ K♥ auf der Hand
      Dann darf Boris jede Karte zugeben
      Wenn Boris 6♣ zugibt
      Dann liegen 9♠ 6♣ im Stich

    @free-discard/trump-lead
    Szenario: Es kommt Trumpf, und Boris hat keinen
      Angenommen Anna hat B♦ ausgespielt
      Und Boris hat 6♣ K♥ A♠ auf der Hand
      Dann darf Boris jede Karte zugeben

    @free-discard/after-a-discard
    Szenario: Eine abgeworfene Farbe muss niemand bedienen
      Angenommen Anna hat 9♠ ausgespielt
      Und Boris hat 8♣ zugegeben
      Und Clara hat 6♣ A♣ 7♥ auf der Hand
      Dann darf Clara jede Karte zugeben

  @highest-trump @trump_lead=highest @S14 @ruling
  Regel: Auf Trumpf gehört der höchste Trumpf

    Unsere Festlegung: Jeder gibt den höchsten zu, den er selbst hat, ob er damit gewinnt oder nicht.
    Bei trump_lead=higher entfällt diese Regel, und es bleibt beim Überbieten.

    Grundlage:
      Angenommen Herz ist Trumpf

    @highest-trump/best-of-three
    Szenario: Von drei Trümpfen muss Boris den besten hergeben
      Angenommen Anna hat 9♥ ausgespielt
      Und Boris hat 7♥ B♥ K♥ A♠ 8♦ auf der Hand
      Dann darf Boris nur K♥ zugeben
      Wenn Boris K♥ zugibt
      Dann liegen 9♥ K♥ im Stich

    @highest-trump/not-just-higher
    Szenario: Der Bube würde reichen, doch fällig ist der König
      Angenommen Anna hat 9♥ ausgespielt
      Und Boris hat 7♥ B♥ K♥ A♠ 8♦ auf der Hand
      Dann darf Boris B♥ oder 7♥ nicht zugeben (highest-trump)

    @highest-trump/under-the-ace
    Szenario: Das Ass fängt den König
      Angenommen Anna hat A♥ ausgespielt
      Und Boris hat 7♥ K♥ A♠ 8♦ 9♣ auf der Hand
      Dann darf Boris nur K♥ zugeben
      Und Boris darf 7♥ nicht zugeben (highest-trump)

    @highest-trump/every-follower
    Szenario: Auch in Hinterhand ist der höchste Trumpf fällig
      Angenommen Anna hat 6♥ ausgespielt
      Und Boris hat D♥ zugegeben
      Und Clara hat 9♥ 10♥ A♠ 8♦ 6♣ auf der Hand
      Dann darf Clara nur 10♥ zugeben
      Und Clara darf 9♥ nicht zugeben (highest-trump)
