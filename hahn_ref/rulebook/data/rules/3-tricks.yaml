title: {en: The tricks, de: Die Stiche}
rules:
  first-lead:
    title: {en: The first lead, de: Das erste Ausspiel}
    source: [S9, S10]
    statement:
      en: >-
        Once the exchange is over, the tricks are played. The player on the dealer's left leads to
        the first.
      de: >-
        Auf den Tausch folgen die Stiche. Zum ersten spielt der linke Nachbar des Gebers aus.
    rulings:
      - when: pass=deal
        en: If that player sits out, the lead moves on to the left until it finds one who plays.
        de: Setzt er aus, so spielt der Nächste links von ihm aus, der mitspielt.

  winner-leads:
    title: {en: The next lead, de: Das nächste Ausspiel}
    source: [S10]
    statement:
      en: Each later trick is led by the player who took the one before.
      de: Wer einen Stich gemacht hat, spielt zum nächsten aus.

  free-lead:
    title: {en: Lead any card, de: Freies Ausspiel}
    source: [S11]
    statement:
      en: >-
        A lead is one card of the leader's choice, trump or not. The only exception is `ace-lead`.
      de: >-
        Ausgespielt wird eine Karte nach Wahl, ob Trumpf oder nicht. Die einzige Ausnahme ist das
        Trumpf-Ass (`ace-lead`).

  ace-lead:
    title: {en: Lead the trump ace, de: Das Trumpf-Ass ausspielen}
    source: [S11]
    statement:
      en: A player who is to lead and has the ace of trumps may lead nothing else.
      de: Wer ausspielt und das Trumpf-Ass auf der Hand hat, muss es ausspielen.
    rulings:
      - when: ace_lead=always
        en: The duty holds in every trick.
        de: Die Pflicht gilt in jedem Stich.
      - when: ace_lead=first_trick
        en: The duty holds in the first trick of each deal, and later leads are free.
        de: Die Pflicht gilt nur im ersten Stich jeder Runde; danach ist das Ausspiel frei.

  turn:
    title: {en: Taking turns, de: Der Reihe nach}
    source: [S12]
    statement:
      en: After the lead, the trick goes round the table, and every other player has one turn.
      de: Nach dem Ausspiel kommt jeder andere Spieler reihum einmal dran.
    rulings:
      - en: >-
          The turn moves to the left. Only the player whose turn it is may do anything, in the
          exchange as in the tricks.
        de: >-
          Es geht nach links, also im Uhrzeigersinn. Handeln darf nur, wer an der Reihe ist, beim
          Tausch wie im Stich.

  follow-suit:
    title: {en: Follow suit, de: Farbe bedienen}
    source: [S13]
    statement:
      en: A follower who has a card of the suit led must play one.
      de: Wer eine Karte der ausgespielten Farbe hat, muss bedienen.
    rulings:
      - when: cannot_beat=trump
        en: >-
          When a plain suit is led, a player who cannot go higher in it and has a trump must trump
          instead (`must-trump`).
        de: >-
          Wer eine ausgespielte Fehlfarbe nicht überbieten kann und Trumpf hat, muss stattdessen
          stechen (`must-trump`).

  must-beat:
    title: {en: Go higher, de: Überbieten}
    source: [S13]
    statement:
      en: A follower who can follow suit with a higher card must do so.
      de: Wer mit einer höheren Karte bedienen kann, muss überbieten.
    rulings:
      - en: >-
          Higher means above whichever card of the suit led is best in the trick so far, be it the
          lead or a later one. Any such card will do.
        de: >-
          Zu überbieten ist die höchste Karte der ausgespielten Farbe, die schon im Stich liegt,
          nicht bloß das Ausspiel. Jede Karte darüber genügt.
      - when: beat_when_trumped=required
        en: The duty stands after someone has trumped, though the higher card can no longer win.
        de: >-
          Die Pflicht bleibt, wenn schon gestochen ist, obwohl die höhere Karte den Stich nicht
          mehr machen kann.
      - when: beat_when_trumped=free
        en: >-
          The duty lapses as soon as someone has trumped a plain suit. A trump lead does not count
          as trumping.
        de: >-
          Die Pflicht entfällt, sobald jemand eine Fehlfarbe gestochen hat. Trumpf auszuspielen
          gilt nicht als Stechen.

  must-trump:
    title: {en: Trump if you cannot follow, de: Stechen}
    source: [S13]
    statement:
      en: A follower who has no card of the suit led, but has a trump, must play a trump.
      de: Wer nicht bedienen kann, aber Trumpf hat, muss stechen.
    rulings:
      - en: That is so even when a higher trump already lies in the trick.
        de: Das gilt auch, wenn schon ein höherer Trumpf im Stich liegt.
      - when: cannot_beat=trump
        en: >-
          The duty also binds a player who has cards of the plain suit led, but none above the best
          of that suit in the trick. Without a trump, such a player follows suit.
        de: >-
          Stechen muss auch, wer die ausgespielte Fehlfarbe zwar hat, aber ihre höchste Karte im
          Stich nicht überbieten kann. Hat er keinen Trumpf, so bedient er.

  overtrump:
    title: {en: Overtrumping, de: Überstechen}
    rulings:
      - when: overtrump=free
        en: A player who must trump may choose any trump, even one below a trump in the trick.
        de: Wer stechen muss, hat unter seinen Trümpfen die Wahl und darf auch unterstechen.
      - when: overtrump=required
        en: >-
          A player who must trump, and can beat the best trump in the trick, must play a trump that
          does. One who cannot beat it still plays a trump, of their choice.
        de: >-
          Wer stechen muss und über den höchsten Trumpf im Stich kommt, muss überstechen. Wer nicht
          darüber kommt, gibt trotzdem einen Trumpf seiner Wahl zu.

  free-discard:
    title: {en: Throw any card, de: Abwerfen}
    rulings:
      - en: A follower who can neither follow suit nor trump has a free choice of card.
        de: Wer weder bedienen noch stechen kann, wirft eine beliebige Karte ab.

  highest-trump:
    title: {en: The highest trump on a trump lead, de: Auf Trumpf der höchste Trumpf}
    source: [S14]
    statement:
      en: A trump lead must be answered with the highest trump.
      de: Wird Trumpf ausgespielt, ist der höchste Trumpf zuzugeben.
    rulings:
      - when: trump_lead=highest
        en: >-
          Every follower who has trumps plays the highest in their own hand, whether or not it can
          win. The rule does not tell the leader which trump to lead, nor anyone which trump to put
          on a plain suit.
        de: >-
          Jeder, der bedienen kann, gibt den höchsten Trumpf seiner Hand zu, ob er damit den Stich
          machen kann oder nicht. Wer ausspielt oder eine Fehlfarbe sticht, ist daran nicht
          gebunden.
      - when: trump_lead=higher
        en: >-
          `must-beat` takes the place of this rule: any trump above the best in the trick will do,
          and a follower who has none so high may play any of their trumps.
        de: >-
          An die Stelle dieser Regel tritt `must-beat`: Es genügt jeder Trumpf über dem höchsten im
          Stich, und wer keinen so hohen hat, bedient mit einem beliebigen.

  trick-winner:
    title: {en: Who takes the trick, de: Wer den Stich macht}
    source: [S15]
    statement:
      en: >-
        A trick with trumps in it goes to the player of the highest one. Any other trick goes to
        the player of the highest card in the suit led. A card of a third suit never wins.
      de: >-
        Liegt Trumpf im Stich, so macht ihn der höchste Trumpf, sonst die höchste Karte der
        ausgespielten Farbe. Eine abgeworfene Karte macht nie einen Stich.
