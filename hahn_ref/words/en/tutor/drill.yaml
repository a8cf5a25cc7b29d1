# Drills, the review of weak rules, and the progress page.
title: "Drill: {rule}"
numbered: "{title}, question {number}"
tally: "{right} of {asked} right at once. {rule}: {streak} of {needed} in a row."
mastered: "{right} of {asked} right at once. {rule}: mastered!"

review:
  nothing: There is nothing to review. Whenever you get a rule wrong, it comes back here.
  done: That was all. You have mastered every rule that you once got wrong.

progress:
  summary: >-
    You have passed {passed} of {lessons} lessons and mastered {mastered} of {rules} rules. A rule
    is mastered after {needed} right answers in a row.
  which: Choose a rule to drill it.
  new: not tried yet
  learning: "{right} of {total} right"
  review: "{right} of {total} right, to review"
  mastered: "{right} of {total} right, mastered"
