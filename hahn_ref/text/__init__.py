"""Text as people type and save it: cards, files, YAML, and errors that name the place."""
