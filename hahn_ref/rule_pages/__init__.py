"""This package shows the rulebook with examples from the suite, on the screen and as pages."""
