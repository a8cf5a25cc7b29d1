title: The trump ace
summary: You may lead any card, unless you hold the trump ace. Then you must lead that.

step-1:
  say: >-
    The leader may choose any card, with one exception: whoever holds the *trump ace* must lead it.
    It is your lead, and diamonds are trumps.

step-2:
  say: You lead again, and you still hold an ace.
  hint: Is {AS} a trump?

step-3:
  say: A new hand. You hold the trump ace again, but this time it is Anna who has led.
  hint: The ace binds you only when you lead. Here you have no spade, so what is your duty?

step-4:
  say: You trumped with {7D} and took the trick. Now the lead is yours.
