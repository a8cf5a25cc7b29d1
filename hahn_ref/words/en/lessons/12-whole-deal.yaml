title: A whole deal
summary: >-
  Lessons 1 to 11 hold all the rules. Play a match from the menu, or go on and learn to play well.

step-1:
  say: >-
    Now play a whole deal on your own, with shuffled cards. First exchange. Then, in each trick:
    *follow suit*, and *go higher* if you can. If you cannot follow, *trump*. Answer a trump lead
    with your *highest trump*. When you lead, the *trump ace* comes first. Twice you may *pass*. And
    take at least one trick!
