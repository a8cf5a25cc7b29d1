# Why each option is open, and its values in brief. The details are rulings, in rules.yaml.
pass:
  title: Was Passen heißt
  reason: >-
    Die Quelle beschreibt das Passen als Verzicht darauf, eine Karte zu legen (S17); das klingt nach
    einem einzelnen Stich. In allen verwandten Spielen setzt aber die ganze Runde aus, wer passt.
  values:
    card: Wer nicht ausspielt, darf einen Stich auslassen und behält seine Karten.
    deal: Statt zu tauschen, darf man die Runde aussetzen.

pass_limit:
  title: Wie lange zweimal Passen reichen muss
  reason: >-
    Die Quelle erlaubt, „im Spiel“ zweimal zu passen, und nennt keinen Zeitraum (S17). Mit Spiel
    meint sie in S1 und S6 eine Runde, in H5 aber die ganze Partie.
  values:
    renewed: Nach jeder Runde, die man nicht ausgesetzt hat, darf man wieder zweimal passen.
    match: Man darf in der ganzen Partie nur zweimal passen.

cannot_beat:
  title: Wenn man nicht überbieten kann
  reason: >-
    Die Quelle verlangt eine höhere Karte der ausgespielten Farbe und, wo sie fehlt, einen Trumpf
    (S13). Offen bleibt, was da fehlt: die Farbe oder nur die höhere Karte.
  values:
    follow: Wer von der ausgespielten Farbe nur niedrigere Karten hat, bedient mit einer davon.
    trump: Wer von der ausgespielten Farbe nur niedrigere Karten hat, muss stechen, wenn er kann.

beat_when_trumped:
  title: Überbieten im gestochenen Stich
  reason: >-
    Ist ein Stich schon gestochen, so ist eine höhere Karte der ausgespielten Farbe verschenkt. Die
    Quelle verlangt sie ausnahmslos (S13), Bourré dagegen nicht.
  values:
    required: Überbieten muss man auch dann, wenn schon jemand gestochen hat.
    free: Hat schon jemand gestochen, muss man nicht mehr überbieten.

overtrump:
  title: Stechen, wenn schon gestochen ist
  reason: >-
    Die Quelle verlangt einen Trumpf und sagt nichts über seine Höhe (S13). Bei Bourré und Loo muss
    man überstechen, wenn man kann.
  values:
    free: Wer stechen muss, darf jeden Trumpf nehmen.
    required: Wer stechen muss, muss überstechen, wenn er kann.

trump_lead:
  title: Trumpf bedienen
  reason: >-
    Die Quelle verlangt den höchsten Trumpf (S14). Sie ist aber übersetzt, und das russische Wort,
    das wohl dahintersteht, старший, heißt sowohl „höchster“ als auch „höherer“.
  values:
    highest: Auf ein Trumpfausspiel gibt jeder seinen höchsten Trumpf zu.
    higher: Auf ein Trumpfausspiel muss man nur überbieten, wenn man kann.

ace_lead:
  title: Wann das Trumpf-Ass heraus muss
  reason: >-
    Die Pflicht (S11) steht gleich hinter einem Satz, der vom ersten Ausspiel und von den späteren
    handelt (S10). Gemeint sein kann das erste allein oder jedes.
  values:
    always: Wer ausspielt und das Trumpf-Ass hat, muss es bringen, gleich in welchem Stich.
    first_trick: Das Trumpf-Ass muss nur bringen, wer zum ersten Stich einer Runde ausspielt.

finish:
  title: Wann die Partie endet
  reason: >-
    Nach der Quelle gewinnt, wer seine Punkte zuerst abgeschrieben hat (S18), und das kann mitten in
    einer Runde geschehen. In den verwandten Spielen wird die Runde zu Ende gespielt.
  values:
    trick: Die Partie endet mit dem Stich, der einen Spieler auf 0 bringt.
    deal: Die Runde, in der ein Spieler auf 0 kommt, wird zu Ende gespielt.

short_stock:
  title: Wenn der Talon nicht reicht
  reason: >-
    Nach der Quelle tauschen alle auf dieselbe Weise (S8), doch zu fünft findet der Geber den Talon
    fast immer leer vor. Beim Bourré mischt man dann die abgelegten Karten und gibt von ihnen weiter.
  values:
    limit: Man tauscht höchstens so viele Karten, wie der Talon noch hat.
    reshuffle: Das bisher Abgelegte kommt gemischt unter den Talon; so kann jeder fünf Karten tauschen.
