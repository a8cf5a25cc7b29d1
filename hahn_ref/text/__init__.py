"""This package handles text as people type, save and read it: cards, files, YAML and errors."""
