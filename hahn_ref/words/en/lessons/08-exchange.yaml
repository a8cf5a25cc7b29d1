title: The exchange
summary: >-
  Before the tricks, each player in turn may swap up to five cards, as far as the stock lasts.

step-1:
  say: >-
    These lessons have skipped something. Before any card is played, everyone gets one chance to improve
    their hand: the *exchange*. It begins on the dealer's left, that is with the next player, and
    the dealer comes last. Anna has dealt.

step-2:
  say: >-
    Boris has swapped two. You may *discard* any of your cards, or none, and you draw as many from
    the *stock*, the pile that was not dealt. Trumps and aces are worth keeping.
  question: Discard your three low cards.
  hint: Keep {KH}, which is a trump, and {AS}. Mark the rest.

step-3:
  say: Anna, the dealer, has exchanged last. The player who was first to exchange now leads.

step-4:
  say: >-
    With four or five players the stock can run short, and nobody may discard more cards than it
    holds. You have dealt, so you come last.

step-5:
  say: You have four poor cards, but cannot be rid of them all. Make do with what you may.
