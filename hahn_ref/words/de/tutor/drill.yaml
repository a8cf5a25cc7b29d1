title: "Übung: {rule}"
numbered: "{title}, Aufgabe {number}"
tally: "{right} von {asked} auf Anhieb. {rule}: {streak} von {needed} in Folge."
mastered: "{right} von {asked} auf Anhieb. {rule}: sitzt!"

review:
  nothing: Es gibt nichts zu wiederholen. Wenn du bei einer Regel danebenliegst, kommt sie hierher.
  done: Das war alles. Jede Regel, bei der du einmal danebenlagst, sitzt jetzt.

progress:
  summary: >-
    Bestandene Lektionen: {passed} von {lessons}. Regeln, die sitzen: {mastered} von {rules}. Eine
    Regel sitzt nach {needed} richtigen Antworten in Folge.
  which: Wähle eine Regel, um sie zu üben.
  new: noch nicht geübt
  learning: "{right} von {total} richtig"
  review: "{right} von {total}, wiederholen"
  mastered: "{right} von {total}, sitzt"
