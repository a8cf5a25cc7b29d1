"""The rulebook with examples from the suite, on the screen and as pages."""
