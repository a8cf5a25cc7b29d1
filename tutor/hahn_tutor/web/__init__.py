"""The tutor in a browser. docs/web.md says how its parts fit together."""
