title: {en: "Playing well: the exchange", de: "Gut spielen: der Tausch"}
summary:
  en: Keep your trumps, and exchange low cards freely. Where you may, sit out a hopeless hand.
  de: Behalte deine Trümpfe und tausche Kleines großzügig. Wo es erlaubt ist, setz mit einer schwachen Hand aus.
steps:
  - deal:
      dealer: 2
      hands: [QH 8H 6C 7S 7D, KC QC JD 8D 6S, 10C 8S 9C KD 9H]
      stock: KS 10H 9D
    rules: [exchange, crow]
    say:
      en: >-
        From here on the question is no longer what you may do, but what pays. Crowing costs as much
        as five tricks bring, so first of all you need one trick. Trumps take tricks, even small ones. Low
        cards of the other suits hardly ever do.
      de: >-
        Ab jetzt geht es nicht mehr darum, was du darfst, sondern was sich lohnt. Krähen kostet so
        viel, wie fünf Stiche einbringen, also brauchst du vor allem einen Stich. Trümpfe machen
        Stiche, auch kleine. Kleine Karten der anderen Farben fast nie.
    ask: move
    right: 6C+7S+7D
    question: {en: "Make the best exchange.", de: "Tausche so gut wie möglich."}
    instead:
      en: That is allowed, but there is a better exchange. Which of your cards can take a trick?
      de: Das ist erlaubt, aber es geht besser. Welche deiner Karten können einen Stich machen?
    hint:
      en: Keep both trumps. Every other card is a chance to draw one more.
      de: Behalte beide Trümpfe. Jede andere Karte ist eine Chance auf einen weiteren.
  - deal:
      dealer: 2
      hands: [9C 6C 8D 8S 7D, KC QC AD 7H 6S, 10C 9S 7C KD 9H]
      stock: JH AS 6D 10S QD
    rules: [exchange, crow]
    say:
      en: >-
        No trump and nothing high. If you kept this hand, you would be all but sure to crow.
        Exchanging costs nothing, so do not be shy.
      de: >-
        Kein Trumpf und nichts Hohes. Mit dieser Hand würdest du so gut wie sicher
        krähen. Tauschen kostet nichts, also nur Mut.
    ask: move
    right: 6C+9C+7D+8D+8S
    question: {en: "Make the best exchange.", de: "Tausche so gut wie möglich."}
    instead:
      en: That is allowed, but every card that you keep is one chance less of a trump.
      de: Das ist erlaubt, aber jede Karte, die du behältst, ist eine Chance weniger auf Trumpf.
    hint: {en: "Is any of these cards worth keeping?", de: "Lohnt es sich, eine davon zu behalten?"}
    after:
      en: With five new cards you crow only about one time in three.
      de: Mit fünf neuen Karten krähst du nur noch etwa jedes dritte Mal.
  - deal:
      dealer: 3
      hands: [9C 6C 8D 8S 7D, KC QC AD 7H 6S, 10C 9S 7C KD 10H, AS KS 6D 8C 9H]
      set: {pass: deal}
    rules: [pass, crow]
    say:
      en: >-
        The same cards, but now four players share the five tricks, and at this table you may sit
        out. Even with five new cards you would crow nearly every other time.
      de: >-
        Dieselben Karten, aber jetzt teilen sich vier Spieler die fünf Stiche, und an diesem Tisch
        darfst du aussetzen. Selbst mit fünf neuen Karten würdest du fast jedes zweite Mal krähen.
    ask: move
    right: pass
    question: {en: "What is best?", de: "Was ist am besten?"}
    instead:
      en: That is allowed, but on average it adds points to your score.
      de: Das ist erlaubt, bringt dir im Schnitt aber Punkte dazu statt weg.
    hint: {en: "Whoever sits out cannot crow.", de: "Wer aussetzt, kann nicht krähen."}
