"""The full screen. Only `app` knows prompt_toolkit; the rest turns a page into lines of text."""
