"""An engine as the suite sees it, whether it is in this process or behind a pipe."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Self, TypeAlias

from hahn_ref.game.fields import Json
from hahn_ref.protocol.messages import Hello


class EngineFault(Exception):
    """The engine's to mend. `details` are the end of its stderr, or of its traceback."""

    def __init__(self, diagnosis: str, details: Iterable[str] = ()) -> None:
        super().__init__(diagnosis)
        self.diagnosis = diagnosis
        self.details = tuple(details)


class Unusable(EngineFault):
    """One request got no reply that can be judged. The run goes on."""


class EngineLost(EngineFault):
    """The engine could not be started or greeted, or was given up on. The run ends."""


Reply: TypeAlias = Json | Unusable


class Engine(ABC):
    """A context manager: entering it greets the engine, and may raise `EngineLost`."""

    declared: Hello
    hello: Hello
    """What it is held to: what it declared, unless a run has narrowed that."""

    @abstractmethod
    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        """A reply for each request, in order. It may take requests ahead, and adds their ids."""

    def restart(self) -> bool:
        """Make it forget all that it was asked. False if that cannot be done."""
        return False

    @abstractmethod
    def _greet(self) -> Hello: ...

    def __enter__(self) -> Self:
        self.hello = self.declared = self._greet()
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        return None
