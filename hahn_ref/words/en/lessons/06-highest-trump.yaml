title: The highest trump
summary: When someone else leads a trump, you must play the highest trump that you hold.

step-1:
  say: >-
    Spades are trumps, and Anna has led one. A trump lead is stricter than any other: everyone must
    answer it with their *highest trump*, even if a lower one would win.

step-2:
  say: Now you lead. The duty binds only those who answer a trump lead, and not the leader.
  hint: Nobody has played yet, so there is nothing to follow.

step-3:
  say: >-
    Anna took that trick with {AD}, and leads trumps again. Neither of your trumps can beat her
    queen.
  hint: The rule asks for your highest trump, whether or not it wins.
