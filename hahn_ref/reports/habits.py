"""What an engine does that its hello does not say, and what to declare."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hahn_ref.judge.habits import Habits
from hahn_ref.text.notation import show_settings
from hahn_ref.text.screen import Screen

NEEDS_RESTOCK = "To be checked, a reshuffle must take its order from the step's `restock`."
_OMITTING = {
    "running_scores": "The engine writes its score sheet only when a deal ends.",
    "scores": "The engine keeps no score sheet.",
}


def habits_in_words(habits: Habits) -> Iterator[str]:
    if habits.house:
        yield f"The engine plays {show_settings(habits.house)}, which is not what it declares."
    if habits.fixed:
        yield f"The engine ignores or rejects this in a setup: {', '.join(habits.fixed)}."
    for name in habits.omits:
        yield _OMITTING.get(name, f"The engine does not report {name}.")
    if habits.options:
        lead = "Another reading would explain failures: the" if habits.explained else "The"
        yield f"{lead} engine plays {alternatives(habits.options)}, which is not what it declares."
    if "reshuffle" in habits.options.get("short_stock", ()):
        yield NEEDS_RESTOCK
    if habits.absent:
        yield f"The engine accepts every breach of: {', '.join(habits.absent)}."
    if habits.explained:
        share = f"{habits.explained} of the {habits.tried} failures that were tried again"
        yield f"That explains {share if habits.tried > 1 else 'the failure'}."


def declarations(habits: Habits) -> Iterator[tuple[str, str]]:
    """Where to put something, and the words to put there."""
    if habits.hello:
        yield "If that is meant, put this in its hello:", hello_fields(habits.hello)
    if habits.absent:
        flags = " ".join(waive_flags(habits.absent))
        yield "If it departs from the rules there on purpose, check it with:", flags


def habits_text(habits: Habits, screen: Screen) -> str:
    """With the words to copy on lines of their own."""
    advice = [line for declaration in declarations(habits) for line in declaration]
    return "\n".join([*map(screen.paragraph, habits_in_words(habits)), *advice])


def waive_flags(rules: Iterable[str]) -> list[str]:
    return [word for rule in rules for word in ("--waive", rule)]


def hello_fields(fields: Mapping[str, object]) -> str:
    return json.dumps(fields)[1:-1]


def alternatives(options: Mapping[str, Sequence[str]]) -> str:
    return show_settings({option: "|".join(values) for option, values in options.items()})
