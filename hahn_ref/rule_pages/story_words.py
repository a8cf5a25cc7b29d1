NAMES = ("Anna", "Boris", "Clara", "Dmitri", "Elena")  # by seat, as in features/
