title: Stechen
summary: >-
  Kannst du nicht bedienen, musst du stechen, falls du Trumpf hast, selbst wenn es nichts nützt.

step-1:
  say: >-
    Pik ist ausgespielt, und du hast keins. Wer nicht bedienen kann, muss *stechen*, also einen
    Trumpf legen, wenn er einen hat. Welchen, entscheidest du.

step-2:
  say: Nach dir kommt niemand mehr, also reicht ein kleiner Trumpf.
  question: Mach den Stich möglichst billig.
  hint: Dein kleinster Trumpf reicht.

step-3:
  say: >-
    Anna hat den nächsten Stich gemacht und {KS} ausgespielt. Boris hat mit dem Ass gestochen, der
    Stich ist also verloren. Ob dir das die Pflicht erspart?

step-4:
  say: >-
    Neue Karten, und wieder hat Boris vor dir gestochen. Du könntest ihn *überstechen*, aber die
    Standardregeln verlangen nur irgendeinen Trumpf.

step-5:
  say: >-
    Als *Hausregel* lässt sich vereinbaren, dass man überstechen muss, wenn man kann. Hier sind
    dieselben Karten an so einem Tisch.
