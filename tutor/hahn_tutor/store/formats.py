"""What the formats of the tutor's files have in common."""

from collections.abc import Collection, Mapping

import yaml

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.yaml_tree import Node, parse_documents
from hahn_ref.words import Phrase


def yaml_text(content: Mapping[str, object]) -> str:
    return yaml.safe_dump(content, sort_keys=False, default_flow_style=None, allow_unicode=True)


def versioned(
    text: str, file: str, newest: int, keys: Collection[str], optional: Collection[str] = ()
) -> dict[str, Node]:
    """The keys of a file that has one YAML document, in a format that this release knows."""
    documents = parse_documents(text, file)
    if len(documents) != 1:
        reason = Phrase("error.several-documents" if documents else "error.empty")
        raise InputError(reason, Place(file))
    documents[0].check_format(newest)
    return documents[0].fields(("format", *keys), optional)
