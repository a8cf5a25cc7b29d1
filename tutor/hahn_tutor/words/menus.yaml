# The menus, and what is said around lessons, drills, matches and replays.
title.rule: {en: The rule, de: Die Regel}
title.why: {en: "Your cards, one by one", de: "Deine Karten, eine nach der anderen"}

home.title: {en: "Hahn: learn the card game", de: "Hahn: das Kartenspiel lernen"}
home.welcome:
  en: Welcome! You need to know nothing yet, and no wrong move will cost you anything.
  de: Willkommen! Du musst noch nichts können, und kein falscher Zug kostet dich etwas.
home.again: {en: "Good to have you here.", de: "Schön, dass du da bist."}
home.which: {en: "What would you like to do?", de: "Was möchtest du tun?"}
home.begin: {en: Start learning, de: Los geht’s}
home.go-on: {en: Go on learning, de: Weiterlernen}
home.resume: {en: Resume your match, de: Partie fortsetzen}
home.resume.detail: {en: "in deal {number}", de: "in Runde {number}"}
home.play: {en: Play a match, de: Eine Partie spielen}
home.play.detail: {en: against the computer, de: gegen den Computer}
home.lessons: {en: Lessons, de: Lektionen}
home.lessons.detail: {en: pick any one, de: eine aussuchen}
home.drills: {en: Drills, de: Üben}
home.drills.detail: {en: endless positions on the rules, de: immer neue Aufgaben zu den Regeln}
home.review: {en: Review, de: Wiederholen}
home.review.detail:
  en: "{count} {count:rule|rules} to go over again"
  de: "{count} {count:Regel wartet|Regeln warten}"
home.progress: {en: Progress, de: Fortschritt}
home.progress.detail:
  en: your mastery, rule by rule
  de: dein Stand, Regel für Regel
home.rules: {en: Rules, de: Regeln}
home.rules.detail: {en: look one up, de: zum Nachschlagen}
home.language: {en: Deutsch, de: English}
home.language.detail: {en: die Sprache wechseln, de: switch the language}
rules.which: {en: "Which rule?", de: "Welche Regel?"}

lessons.which: {en: "Which lesson?", de: "Welche Lektion?"}
lessons.passed: {en: passed, de: bestanden}
lessons.solved: {en: "{solved} of {total} solved", de: "{solved} von {total} gelöst"}
lesson.title: {en: "Lesson {number}: {title}", de: "Lektion {number}: {title}"}
lesson.passed: {en: "Lesson passed. Well done!", de: "Lektion bestanden. Gut gemacht!"}
lesson.missed:
  en: "You were shown {count} {count:answer|answers}. To pass, take the lesson again some time."
  de: >-
    {count} {count:Lösung hast|Lösungen hast} du dir zeigen lassen. Zum Bestehen mach die Lektion
    später noch einmal.
lesson.again: {en: This lesson again, de: Diese Lektion noch einmal}
lesson.leave: {en: Back to the menu, de: Zurück zum Menü}
lesson.flawless:
  en: A whole deal without a single wrong move!
  de: Eine ganze Runde ohne einen einzigen falschen Zug!
lesson.refusals:
  en: >-
    You played the deal to its end. {count} {count:move was|moves were} refused on the way; Review
    in the menu brings back the rules in question.
  de: >-
    Du hast die Runde zu Ende gespielt. {count} {count:Zug war|Züge waren} nicht erlaubt; unter
    „Wiederholen“ im Menü kommen diese Regeln noch einmal dran.

drill.title: {en: "Drill: {rule}", de: "Übung: {rule}"}
drill.numbered: {en: "{title}, question {number}", de: "{title}, Aufgabe {number}"}
drill.tally:
  en: "{right} of {asked} right at once. {rule}: {streak} of {needed} in a row."
  de: "{right} von {asked} auf Anhieb. {rule}: {streak} von {needed} in Folge."
drill.mastered:
  en: "{right} of {asked} right at once. {rule}: mastered!"
  de: "{right} von {asked} auf Anhieb. {rule}: sitzt!"
review.nothing:
  en: There is nothing to review. Whenever you get a rule wrong, it comes back here.
  de: Es gibt nichts zu wiederholen. Wenn du bei einer Regel danebenliegst, kommt sie hierher.
review.done:
  en: That was all. You have mastered every rule that you once got wrong.
  de: Das war alles. Jede Regel, bei der du einmal danebenlagst, sitzt jetzt.
progress.summary:
  en: >-
    You have passed {passed} of {lessons} lessons and mastered {mastered} of {rules} rules. A rule
    is mastered after {needed} right answers in a row.
  de: >-
    Bestandene Lektionen: {passed} von {lessons}. Regeln, die sitzen: {mastered} von {rules}. Eine
    Regel sitzt nach {needed} richtigen Antworten in Folge.
progress.which: {en: "Choose a rule to drill it.", de: "Wähle eine Regel, um sie zu üben."}
progress.new: {en: not tried yet, de: noch nicht geübt}
progress.learning: {en: "{right} of {total} right", de: "{right} von {total} richtig"}
progress.review: {en: "{right} of {total} right, to review", de: "{right} von {total}, wiederholen"}
progress.mastered: {en: "{right} of {total} right, mastered", de: "{right} von {total}, sitzt"}

setup.which:
  en: Start, or choose a line to change it.
  de: Fang an oder wähle eine Zeile, um sie zu ändern.
setup.start: {en: Start the match, de: Partie beginnen}
setup.players: {en: "Players: {value}", de: "Spieler: {value}"}
setup.level: {en: "Opponents: {value}", de: "Gegner: {value}"}
setup.coach: {en: "Coach warns of bad moves: {value}", de: "Trainer warnt vor Fehlern: {value}"}
setup.points: {en: "Starting score: {value}", de: "Anfangsstand: {value}"}
setup.stake: {en: "Stake: {value}", de: "Einsatz: {value}"}
setup.pass: {en: "A pass is for {value}", de: "Passen gilt für {value}"}
setup.pass-card: {en: one trick, de: einen Stich}
setup.pass-deal: {en: the whole deal, de: die ganze Runde}
level.random: {en: "easy, at random", de: "leicht, nach Zufall"}
level.rules: {en: "fair, by rules of thumb", de: "mittel, nach Faustregeln"}
level.search: {en: "hard, looking ahead", de: "schwer, vorausrechnend"}

play.title: {en: "Match, deal {number}", de: "Partie, Runde {number}"}
play.thinks: {en: "{who} is thinking...", de: "{who} überlegt ..."}
play.drawn: {en: "You draw {cards}.", de: "Du ziehst {cards}."}
play.undone: {en: "Your last move is taken back.", de: "Dein letzter Zug ist zurückgenommen."}
play.won: {en: "You have won. Congratulations!", de: "Du hast gewonnen. Glückwunsch!"}
play.lost: {en: "Better luck next time!", de: "Mehr Glück beim nächsten Mal!"}
play.written:
  en: "Saved as a scenario, for `hahn check` and `hahn-tutor replay`: {path}"
  de: "Als Szenario gespeichert, für `hahn check` und `hahn-tutor replay`: {path}"
play.kept:
  en: To go on later, just leave. The match itself is saved after every move.
  de: Du kannst jederzeit aufhören. Die Partie selbst wird nach jedem Zug gespeichert.
play.has-saved:
  en: You have an unfinished match, in deal {number}. A new one would take its place.
  de: Du hast noch eine Partie offen, in Runde {number}. Eine neue würde sie ersetzen.
play.replace: {en: Start the new match, de: Die neue Partie beginnen}
play.endless:
  en: >-
    With {players} players this match may never end. A deal writes off only five points, and
    everyone without a trick adds five, so the scores tend to climb. It does end if a pass means
    sitting out the deal.
  de: >-
    Mit {players} Spielern endet diese Partie vielleicht nie. Pro Runde werden nur fünf Punkte
    abgeschrieben, und jeder ohne Stich bekommt fünf dazu. Das ändert sich, wenn Passen heißt, die
    Runde auszusetzen.
play.sit-out-rule:
  en: Play with pass=deal (recommended)
  de: Mit pass=deal spielen (empfohlen)
play.as-set: {en: Keep the rules as they are, de: Die Regeln so lassen}

replay.title: {en: Replay, de: Wiedergabe}
replay.which: {en: "Which scenario?", de: "Welches Szenario?"}
replay.opening:
  en: >-
    Its rules: {rules}. At each step you see the hand of the player who moves, and "you" means
    that player.
  de: >-
    Seine Regeln: {rules}. Bei jedem Schritt siehst du die Hand dessen, der zieht, und „du“ meint
    diesen Spieler.
replay.fails:
  en: This scenario disagrees with the rules, first at step {step}. Skip (g) goes there.
  de: Dieses Szenario widerspricht den Regeln, zuerst in Schritt {step}. Mit g springst du dorthin.
replay.no-table:
  en: Hahn cannot be played by {players}, so the match does not begin.
  de: Mit {players} Spielern geht Hahn nicht, also beginnt die Partie gar nicht erst.
replay.table:
  en: The scenario expects a table of {players} to be refused, but the rules allow it.
  de: Das Szenario erwartet, dass {players} Spieler abgelehnt werden, aber die Regeln erlauben sie.
replay.to-move: {en: "{who!c} is to move.", de: "{who!c} ist am Zug."}
replay.holds: {en: "{who!c} holds {cards}.", de: "{who!c} hat {cards}."}
replay.tries: {en: "{who!c} tries to {deed}.", de: "{who!c} will {deed}."}
replay.bad-deal: {en: "This deal is refused.", de: "So darf nicht gegeben werden."}
replay.allowed: {en: allowed, de: erlaubt ist}
replay.refused: {en: refused, de: abgelehnt wird}
replay.refused-by: {en: "refused under {rule}", de: "nach der Regel {rule} abgelehnt wird"}
replay.judged:
  en: The scenario rightly expects this to be {wanted}.
  de: Das Szenario erwartet zu Recht, dass dies {wanted}.
replay.misjudged:
  en: But the scenario expects this to be {wanted}.
  de: Das Szenario erwartet aber, dass dies {wanted}.
replay.agrees: {en: "As the scenario expects: {fields}.", de: "Wie im Szenario erwartet: {fields}."}
replay.differs:
  en: The scenario expects {field} to be {wanted}, but by the rules it is {actual}.
  de: Das Szenario erwartet für {field} {wanted}, nach den Regeln ist es aber {actual}.
replay.absent:
  en: The scenario expects {field} to be {wanted}, but in this phase there is none.
  de: Das Szenario erwartet für {field} {wanted}, aber in dieser Phase gibt es das nicht.
replay.passed:
  en: The end. The scenario agrees with the rules.
  de: Ende. Das Szenario stimmt mit den Regeln überein.
replay.failed:
  en: The end. The scenario does not agree with the rules.
  de: Ende. Das Szenario stimmt nicht mit den Regeln überein.

coach.title: {en: "The coach's advice", de: Der Rat des Trainers}
coach.review: {en: The coach looks back at the deal, de: Der Trainer blickt auf die Runde zurück}
coach.thinks: {en: "The coach is thinking...", de: "Der Trainer überlegt ..."}
coach.row:
  en: "{place}. {move!c} ({grade}): {points} points, crow risk {crow_risk}."
  de: "{place}. {move!c} ({grade}): {points} Punkte, Krährisiko {crow_risk}."
coach.sure: {en: "Do you really want to {deed}?", de: "Willst du wirklich {deed}?"}
coach.anyway: {en: Play anyway, de: Trotzdem spielen}
coach.again: {en: Think again, de: Noch mal überlegen}
coach.show: {en: Show me, de: Zeig es mir}
