title: {en: The highest trump, de: Der höchste Trumpf}
summary:
  en: When someone else leads a trump, you must play the highest trump that you hold.
  de: Spielt jemand anderes Trumpf aus, musst du deinen höchsten Trumpf zugeben.
steps:
  - deal:
      dealer: 0
      hands: [10S KS AH 8D 7S, 8S QS AD 6C 9C, 9S 6D 7C 8C JH]
    first: keep keep keep 8S 9S
    rules: [highest-trump]
    say:
      en: >-
        Spades are trumps, and Anna has led one. A trump lead is stricter than any other: everyone
        must answer it with their *highest trump*, even if a lower one would win.
      de: >-
        Pik ist Trumpf, und Anna hat Pik ausgespielt. Dann geht es strenger zu als sonst: Jeder muss
        seinen *höchsten Trumpf* zugeben, auch wenn ein kleinerer reichen würde.
    ask: move
  - rules: [free-lead, highest-trump]
    say:
      en: Now you lead. The duty binds only those who answer a trump lead, and not the leader.
      de: Jetzt spielst du aus. Die Pflicht gilt nur für die, die auf ein Trumpfausspiel antworten.
    ask: legal
    hint:
      en: Nobody has played yet, so there is nothing to follow.
      de: Noch liegt keine Karte, also gibt es nichts zu bedienen.
  - first: 8D AD 6D QS 7C
    rules: [highest-trump]
    say:
      en: >-
        Anna took that trick with [AD], and leads trumps again. Neither of your trumps can beat her
        queen.
      de: >-
        Den Stich davor hat Anna mit [AD] gemacht, und sie spielt wieder Trumpf aus. Keiner
        deiner Trümpfe schlägt ihre Dame.
    ask: legal
    hint:
      en: The rule asks for your highest trump, whether or not it wins.
      de: Die Regel verlangt deinen höchsten Trumpf, ob er gewinnt oder nicht.
