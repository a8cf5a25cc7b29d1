"""What the tutor keeps between runs. The formats are described in docs/tutor-files.md."""
