title: The end and the payment
summary: >-
  The first at 0 wins, and is paid the stake for each point left. Whoever has most is the rooster.

step-1:
  say: Many deals later you have just one point left. The first player to reach 0 wins the match.
  question: Win the match!

step-2:
  say: >-
    Before the match you agreed on the *stake*, the price of one point. Now each of the others pays
    you for the points that they have left.

step-3:
  say: Boris pays too.

step-4:
  say: Whoever has the most points left is the *rooster*, in German der Hahn. Hence the name.

step-5:
  say: In another match, it is Anna who is down to one point. The deal has only just begun.

step-6:
  say: If several players have the most points, they share the title.
