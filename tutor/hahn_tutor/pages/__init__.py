"""What the tutor shows and what the learner answers, apart from how either is drawn or typed.

Whatever the tutor does is a `Dialogue`: a generator that yields a `Page` and is sent a `Reply`.
The full screen and the plain mode are two ways to hold up the other end.
"""
