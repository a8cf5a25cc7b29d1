# What is said around the short course and the lessons. Their own texts are in ../lessons/.
title: "Lesson {number}: {title}"
own-table: "This follows the standard rule. Your own table differs: {meaning}"
passed: Lesson passed. Well done!
shown: "You know these without help: {rules}."
to-drill: "These need practice: {rules}. Only answers that come at once and without help count."
to-repeat: That took help or a second try. To pass, do it once more on your own.
drill: Practise now
again: Once more from the start
leave: Back to the menu

list:
  which: Which lesson?
  passed: passed
  solved: "{solved} of {total} solved"
