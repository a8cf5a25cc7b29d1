"""A web page as a tree, for tests to ask about."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

_VOID = {"meta", "link", "input"}


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in _VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        assert self.tree.end(tag).tag == tag, f"</{tag}> at {self.getpos()}"

    def handle_data(self, data):
        self.tree.data(data)


def parsed(html):
    """Every element must be closed, and in order."""
    reader = _Reader()
    reader.feed(html)
    return reader.tree.close()


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def of_class(element, name):
    return [each for each in element.iter() if name in each.get("class", "").split()]
