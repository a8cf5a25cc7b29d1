# Cards differ in gender, so no pronoun or article ever refers to one.

# The suit led. These fill {the_best}, {no_suit} and {your_only}.
plain-suit:
  the-best: das höchste {led:one-of-suit}
  no-suit: kein {led:one-of-suit}
  your-only: dein einziges {led:one-of-suit}
trump-suit:
  the-best: der höchste Trumpf
  no-suit: keinen Trumpf
  your-only: dein einziger Trumpf

# Where no sentence below fits. {rule} is the title of the rule.
plainly-allowed: "Du darfst {card:card} nach der Regel „{rule}“ spielen."
plainly-refused: "{card!c:card} verstößt gegen die Regel „{rule}“, also spiel {held:either-card}."
plainly-also: Außerdem gilt die Regel „{rule}“.

# Leading.
lead-only-card: "{card!c:card} ist deine einzige Karte, also spielst du sie aus."
lead-freely: "Du darfst {card:card} ausspielen: Ohne das Trumpf-Ass hast du freie Wahl."
lead-freely-later: >-
  Du darfst {card:card} ausspielen: Nach dem ersten Stich muss auch das Trumpf-Ass nicht heraus.
lead-ace: "{card!c:card} ist das Trumpf-Ass, also musst du es{when} ausspielen."
ace-not-led: >-
  Du darfst {card:card} nicht ausspielen: Du hast {held:cards}, und das Trumpf-Ass muss{when}
  heraus.
to-the-first-trick: " im ersten Stich"

# Following suit.
not-the-suit: >-
  {card!c:card} bedient nicht: {lead:card} wurde ausgespielt, also spiel {held:either-card}.
trumps-too-soon: >-
  Du darfst nicht mit {card:card} stechen: {lead:card} wurde ausgespielt, und du kannst mit
  {held:either-card} bedienen.
trumps-though-higher: >-
  Du darfst nicht mit {card:card} stechen: {best:card} ist bisher {the_best}, und du kannst mit
  {higher:cards} überbieten.
follows-alone: "{card!c:card} bedient: {lead:card} wurde ausgespielt, und das ist {your_only}."
follows-low: "{card!c:card} bedient, und das genügt: Du hast {no_suit} über {best:card}."
follows-trumped: >-
  {card!c:card} bedient, und das genügt: Mit {best_trump:card} ist schon gestochen, also musst du
  {best:card} nicht überbieten.
no-trump-instead: Zum Stechen fehlt dir ein Trumpf.

# Going higher.
too-low: >-
  {card!c:card} ist zu niedrig: {best:card} ist bisher {the_best}, und du hast {held:cards}.
goes-higher: "{card!c:card} bedient und überbietet: {best:card} war bisher {the_best}."
higher-though-trumped: Überbieten musst du, obwohl mit {best_trump:card} schon gestochen ist.

# Trumping. One of the first two is the {lack} in the others.
void: Du hast {no_suit}, um {lead:card} zu bedienen
nothing-higher: Du hast {no_suit} über {best:card}
not-a-trump: >-
  {card!c:card} ist kein Trumpf: {lack}, also musst du stechen, und du hast {held:cards}.
following-is-not-enough: >-
  {card!c:card} bedient, aber das genügt nicht: {lack}, also musst du stechen, und du hast
  {held:cards}.
trumps: "{card!c:card} ist Trumpf: {lack}, also musst du stechen."
even-in-vain: Das gilt, obwohl du nicht über {best_trump:card} kommst.
need-not-overtrump: Du musst {best_trump:card} nicht überstechen.
undertrumps: >-
  {card!c:card} ist zu niedrig: Du musst {best_trump:card} überstechen, wenn du kannst, und du hast
  {held:cards}.
overtrumps: >-
  {card!c:card} ist höher als {best_trump:card}: {lack}, also musst du stechen und, wenn es geht,
  überstechen.

# On a trump lead.
highest-trump: >-
  {card!c:card} ist dein höchster Trumpf, und den verlangt das Trumpfausspiel {lead:bare-card}.
not-highest-trump: >-
  {card!c:card} ist zu niedrig: Das Trumpfausspiel {lead:bare-card} verlangt deinen höchsten Trumpf,
  {held:cards}.

# After a refusal, the later duty that leaves only {held}.
also:
  must-beat: Du musst nämlich auch über {best:card} kommen.
  overtrump: Du musst nämlich auch {best_trump:card} überstechen.
  highest-trump: Auf ein Trumpfausspiel gehört dein höchster Trumpf.

# Without a duty.
throw: >-
  Du darfst {card:card} abwerfen: Du hast {no_suit}, um {lead:card} zu bedienen, und keinen Trumpf.
throw-on-trumps: >-
  Du darfst {card:card} abwerfen: Du hast keinen Trumpf, um {lead:card} zu bedienen.

# Passing. {period} is one of the first two; the numbers are the passes used so far.
this-deal: dieser Runde
this-match: dieser Partie
passes-left:
  0: In {period} darfst du das noch zweimal
  1: In {period} darfst du das noch einmal
  2: Du hast in {period} schon zweimal gepasst
deals-sat-out:
  0: Zwei Runden hintereinander sind erlaubt, und dies wäre die erste
  1: Zwei Runden hintereinander sind erlaubt, und dies wäre die zweite
  2: Du hast die letzten beiden Runden ausgesetzt und musst diese mitspielen
may-pass: "Du darfst passen und diesen Stich auslassen: {count}."
may-sit-out: "Du darfst passen und diese Runde aussetzen: {count}."
no-pass-left: "Du darfst nicht passen: {count}."
leader-passes: "Du darfst nicht passen: Wer ausspielt, muss eine Karte legen."
pass-too-early: >-
  Passen darfst du erst im Stich, nicht beim Tausch. Willst du deine Karten behalten, tausche
  einfach keine.
pass-too-late: >-
  Du darfst jetzt nicht passen: Passen heißt, die Runde auszusetzen, und das geht nur beim Tausch.

# Exchanging.
so-many-cards:
  0: keine Karte
  1: eine Karte
  2: zwei Karten
  3: drei Karten
  4: vier Karten
  5: fünf Karten
stand-pat: "Du darfst alle Karten behalten: Tauschen muss niemand."
exchange: Du darfst {cards:cards} ablegen und {so_many} vom Talon ziehen.
stock-short: "Du darfst {cards:cards} nicht ablegen: Der Talon hat nur noch {so_many}."
stock-empty: "Du darfst {cards:cards} nicht ablegen: Der Talon ist leer."

# Cards that are not there to be had.
not-held: Du hast {cards:cards} nicht auf der Hand.
named-twice: Du kannst {cards:cards} nur einmal ablegen.

# The wrong moment.
match-over: Die Partie ist vorbei.
not-dealt: Erst muss gegeben werden.
still-exchanging: "Du darfst {cards:cards} noch nicht spielen: Der Tausch ist noch nicht vorbei."
exchange-over: "Der Tausch ist vorbei: Jetzt werden die Stiche gespielt."
sitting-out: "Du bist nicht dran: Du setzt diese Runde aus."
exchange-goes-round: >-
  Du bist nicht dran: Getauscht wird einmal reihum, vom linken Nachbarn des Gebers bis zum Geber.
not-your-first-lead: >-
  Du bist nicht dran: Zum ersten Stich spielt der Nächste links vom Geber aus, der mitspielt.
not-your-lead: "Du bist nicht dran: Es spielt aus, wer den letzten Stich gemacht hat."
had-your-turn: "Du bist nicht dran: In diesem Stich warst du schon an der Reihe."
turn-to-come: "Du bist noch nicht dran: Es geht reihum nach links."

# A deal that is refused.
deal-under-way: Diese Runde ist noch nicht zu Ende.
deck-lacks: Das Blatt ist ohne {cards:cards} nicht vollständig.
deck-has-extra: Das Blatt hat {cards:cards} zu viel.
