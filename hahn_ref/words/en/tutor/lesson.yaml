# What is said around the lessons. Their own texts are in ../lessons/.
title: "Lesson {number}: {title}"
passed: Lesson passed. Well done!
missed: You were shown {count} {count:answer|answers}. To pass, take the lesson again some time.
again: This lesson again
leave: Back to the menu
flawless: A whole deal without a single wrong move!
refusals: >-
  You played the deal to its end. {count} {count:move was|moves were} refused on the way; Review in
  the menu brings back the rules in question.

list:
  which: Which lesson?
  passed: passed
  solved: "{solved} of {total} solved"
