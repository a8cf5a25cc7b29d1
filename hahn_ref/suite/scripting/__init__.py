"""Ways to make a script: the builder, the recorder, and random play."""
