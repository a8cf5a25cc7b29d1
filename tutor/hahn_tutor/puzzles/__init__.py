"""Positions with all cards shown, in which one move alone takes the most tricks.

proof.py     what the learner can make sure of, and the line of play that shows it
grades.py    what makes a position hard for a person
making.py    from a seed to a puzzle
turn.py      the refutations, the hints and the solution at one turn
"""
