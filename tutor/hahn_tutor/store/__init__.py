"""What the tutor keeps between runs. The formats are described in docs/guide-learner.md."""
