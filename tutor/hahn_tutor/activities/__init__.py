"""What the tutor does. Each activity is a `Dialogue`, and knows nothing of screens or keys."""

from hahn_tutor.activities.tutor import Tutor

__all__ = ["Tutor"]
