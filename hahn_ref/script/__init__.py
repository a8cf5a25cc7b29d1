"""Cases and their scripts: what one is, the ways to make one, and scenario files."""
