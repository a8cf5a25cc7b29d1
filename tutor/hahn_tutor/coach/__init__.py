"""The coach: it ranks the learner's moves, warns of clear mistakes, and reviews a deal or a match.

    coach, words = Coach(seed), Wording(voice)

    advice = coach.advise(view)                 # on request; words.advice(advice) is a table
    mistake = coach.check(view, move)           # None, or words.warning(mistake)
    advice = coach.advise(view, also=move)      # "show me": the learner's move is among the rows
    review = coach.review_deal(moments, seat)   # or review_match; words.review(review) is its text

Each of the coach's calls gives `Work`. A position takes about a second of CPU the first time, and
is then remembered, even if it was left half done: advise while the learner thinks, and `check` and
`review_deal` have little left to do. What the coach says depends on the seed and the view alone.
"""
