title: Following suit
summary: >-
  If you hold the suit led, you must play it. With neither that suit nor a trump, play any card.

step-1:
  say: >-
    After the lead, the others play in turn. At a real table the turn goes to the *left*, which here
    is simply the next name: Anna, Boris, you, and then Anna again.

step-2:
  say: >-
    Here is your first duty: if you hold a card of the suit led, you must play one. That is called
    *following suit*.

step-3:
  say: You must follow suit even when it hurts.
  after: Whenever it is your turn, w explains every card in your hand, and r opens the rule.

step-4:
  say: >-
    Your king is gone, and Boris leads hearts again. You have none left, and you have no trump
    either. Then you are free to *throw* whichever card you can best spare.
