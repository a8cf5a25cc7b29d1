title: Trumps
summary: >-
  The last card dealt shows trumps. Any trump beats any other card, and the highest trump wins.

step-1:
  say: >-
    Boris is the *dealer*: he has shuffled, and given everyone five cards. The last one is his own,
    and he shows it to all. Its suit is *trumps* for this deal, and stronger than the other three.
    To answer, type the number of each card, and then press Enter.

step-2:
  say: >-
    You have led {AS}. Anna has no spade, and plays a trump instead. Even the lowest trump beats
    every card of the other suits.

step-3:
  say: >-
    Anna has led {KC}, and Boris has trumped. You have no club either. If a trick holds several
    trumps, the highest of them wins.
  question: Take the trick!
  hint: You need a trump above {9H}.
  done: "{QH!c} is the highest trump, so the trick is yours."

step-4:
  say: You have led {10D}. Hearts are still trumps.
