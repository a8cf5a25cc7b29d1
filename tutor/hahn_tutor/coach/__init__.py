"""The coach: it ranks the learner's moves, warns of clear mistakes, and reviews a deal or a match.

    coach, words = Coach(seed), Wording(voice)

    advice = coach.advise(view)                 # on request; words.advice(advice) is a table
    mistake = coach.check(view, move)           # None, or words.warning(mistake)
    advice = coach.advise(view, also=move)      # "show me": the learner's move is among the rows
    review = coach.review_deal(moments, seat)   # or review_match; words.review(review) is its text

A position takes about a second of CPU the first time, and is then remembered: advise while the
learner thinks, and `check` and `review_deal` have little left to do. All may run in any thread,
and take `cancel=`, a `threading.Event`: once it is set they raise `Cancelled`. What the coach
says depends on the seed and the view alone, and it draws on nobody else's generator.
"""
