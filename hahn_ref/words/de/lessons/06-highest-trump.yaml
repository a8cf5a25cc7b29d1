title: Der höchste Trumpf
summary: Spielt jemand anderes Trumpf aus, musst du deinen höchsten Trumpf zugeben.

step-1:
  say: >-
    Pik ist Trumpf, und Anna hat Pik ausgespielt. Dann geht es strenger zu als sonst: Jeder muss
    seinen *höchsten Trumpf* zugeben, auch wenn ein kleinerer reichen würde.

step-2:
  say: Jetzt spielst du aus. Den höchsten Trumpf muss nur legen, wer Trumpf zugibt.
  hint: Noch liegt keine Karte, also gibt es nichts zu bedienen.

step-3:
  say: >-
    Den Stich davor hat Anna mit {AD} gemacht, und sie spielt wieder Trumpf aus. Keiner deiner
    Trümpfe schlägt ihre Dame.
  hint: Die Regel verlangt deinen höchsten Trumpf, ob er gewinnt oder nicht.
