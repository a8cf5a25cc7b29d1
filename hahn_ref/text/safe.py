"""Text from an engine or a file, made harmless to show."""


def printable(text: str) -> str:
    """One line with every control character spelt out, so that it cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, most: int = 80) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def quoted(text: str, most: int = 80) -> str:
    return f"'{printable(shortened(text, most))}'"
