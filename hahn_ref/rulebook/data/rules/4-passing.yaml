title: {en: Passing, de: Das Passen}
rules:
  pass:
    title: {en: Passing, de: Passen}
    source: [S17]
    statement:
      en: A player has the right to pass instead of putting down a card.
      de: Statt eine Karte zu legen, darf man passen.
    rulings:
      - when: pass=card
        en: >-
          A pass is a follower's turn in one trick. It is allowed whatever the duties would ask,
          and the player keeps all their cards and is back in for the next trick. The leader cannot
          pass. If all followers pass, the lead takes the trick. The deal ends after five tricks
          all the same, and cards still in hand then do not count.
        de: >-
          Gepasst wird für einen einzelnen Stich, gleichgültig, welche Karte man sonst zugeben
          müsste. Man behält seine Karten und ist im nächsten Stich wieder dabei. Wer ausspielt,
          darf nicht passen. Passen alle anderen, gehört ihm der Stich. Die Runde endet trotzdem
          nach fünf Stichen; was dann noch auf der Hand ist, zählt nicht.
      - when: pass=deal
        en: >-
          A pass is the player's turn in the exchange, taken instead of exchanging. The player sits
          out the rest of the deal: their five cards are put aside, not into the stock, and every
          trick goes round without them.
        de: >-
          Gepasst wird beim Tausch, anstatt zu tauschen. Wer passt, setzt den Rest der Runde aus:
          Seine fünf Karten kommen beiseite, nicht in den Talon, und in jedem Stich wird er
          übergangen.
      - en: This rule refuses a pass that a player makes in their turn at any other point of a deal.
        de: >-
          Wer an der Reihe ist und an einer anderen Stelle der Runde passen will, verstößt gegen
          diese Regel.

  pass-limit:
    title: {en: Two passes at most, de: Höchstens zweimal passen}
    source: [S17]
    statement:
      en: Two passes are all that a player is allowed.
      de: Öfter als zweimal darf niemand passen.
    rulings:
      - en: >-
          Passes are counted for each player separately, from 0 at the start of the match. Each
          pass adds one, and a player whose count stands at 2 cannot pass.
        de: >-
          Gezählt wird für jeden Spieler einzeln, zu Beginn der Partie ab 0. Jedes Passen zählt
          eins; wer bei 2 steht, darf nicht passen.
      - when: pass_limit=renewed
        en: >-
          When a deal ends, every count goes back to 0, except those of players who sat that deal
          out. So `pass=card` allows two passes in each deal, and `pass=deal` allows sitting out
          two deals running. The player who gets a `walkover` has not sat out.
        de: >-
          Am Ende einer Runde geht die Zählung auf 0 zurück, außer bei denen, die diese Runde
          ausgesetzt haben. Mit `pass=card` darf man also in jeder Runde zweimal passen, mit
          `pass=deal` zwei Runden hintereinander aussetzen. Wer kampflos gewinnt (`walkover`), hat
          nicht ausgesetzt.
      - when: pass_limit=match
        en: Counts never go back, so the two passes have to last the whole match.
        de: Die Zählung geht nie zurück; zweimal Passen muss für die ganze Partie reichen.

  walkover:
    title: {en: Walkover, de: Kampfloser Gewinn}
    rulings:
      - when: pass=deal
        en: >-
          The moment a pass leaves only one player in the deal, the exchange stops, even if that
          player has not had a turn. No card is played: the player is credited with five tricks,
          one after another, each scored as if it had been played, and the deal is over. Nobody
          crows. If one of these tricks brings the player to 0, `win` applies as usual: with
          `finish=trick`, the remaining tricks are not given.
        de: >-
          Bleibt nach einem Passen nur noch ein Spieler in der Runde, endet der Tausch sofort, auch
          wenn dieser noch nicht an der Reihe war. Gespielt wird nicht: Er bekommt nacheinander
          fünf Stiche, jeder wird gewertet wie ein gespielter, und die Runde ist vorbei. Niemand
          kräht. Bringt ihn einer dieser Stiche auf 0, gilt `win` wie sonst auch: Bei
          `finish=trick` werden die übrigen Stiche nicht mehr vergeben.
