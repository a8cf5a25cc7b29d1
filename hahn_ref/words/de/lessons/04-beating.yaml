title: Überbieten
summary: >-
  Wenn du bedienst, musst du die höchste Karte dieser Farbe im Stich überbieten, falls du kannst.

step-1:
  say: >-
    Bedienen allein genügt nicht immer. Kannst du in der Farbe *überbieten*, musst du es tun. Du
    darfst nicht darunter bleiben, um deine gute Karte zu schonen.

step-2:
  say: >-
    Anna hat den zweiten Stich gemacht und {9S} ausgespielt. Überbieten musst du die höchste Karte
    dieser Farbe im Stich, und das ist nicht immer die erste.
  hint: Mit welchem Pik kommst du über {QS}?

step-3:
  say: >-
    Neue Karten. Kannst du nicht überbieten, musst du trotzdem bedienen, und dann ist jede Karte der
    Farbe recht.

step-4:
  say: >-
    Jetzt hat Anna {10D} ausgespielt, und Boris hat gestochen. Kein Karo kann mehr gewinnen, aber an
    deinen Pflichten ändert das nichts.
  hint: Kommst du über {10D}?
