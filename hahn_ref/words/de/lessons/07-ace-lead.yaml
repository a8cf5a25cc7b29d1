title: Das Trumpf-Ass
summary: Ausspielen darfst du jede Karte, außer du hast das Trumpf-Ass. Dann muss es heraus.

step-1:
  say: >-
    Wer ausspielt, hat freie Wahl, mit einer Ausnahme: Wer das *Trumpf-Ass* hat, muss es ausspielen.
    Du bist dran, und Karo ist Trumpf.

step-2:
  say: Du spielst wieder aus und hast immer noch ein Ass.
  hint: Ist {AS} ein Trumpf?

step-3:
  say: Neue Karten. Wieder hast du das Trumpf-Ass, aber diesmal hat Anna ausgespielt.
  hint: Das Ass bindet dich nur beim Ausspielen. Hier fehlt dir Pik. Was ist dann deine Pflicht?

step-4:
  say: Du hast mit {7D} gestochen und den Stich gemacht. Jetzt spielst du aus.
