"""What the tutor does. Each activity is a `Dialogue`, and knows nothing of screens or keys."""
