"""The conformance suite: cases from every source, and how an engine is judged by them."""
