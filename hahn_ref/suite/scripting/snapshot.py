"""A whole state of the reference, as what a script expects."""

from collections.abc import Collection, ItemsView, Iterator, Mapping
from typing import Any

from hahn_ref.game import Match
from hahn_ref.protocol.messages import Json
from hahn_ref.protocol.states import state_of


class Snapshot(Mapping[str, Any]):
    """The fields of `state_of(match)` but for `omits`, spelt out only if someone asks for them."""

    __slots__ = ("_fields", "match", "omits")

    def __init__(self, match: Match, omits: Collection[str] = ()) -> None:
        self.match, self.omits = match, omits
        self._fields: Json | None = None

    def __getitem__(self, name: str) -> Any:
        return self._spelt_out()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._spelt_out())

    def __len__(self) -> int:
        return len(self._spelt_out())

    def items(self) -> ItemsView[str, Any]:
        return self._spelt_out().items()  # the inherited one looks up each field anew

    def __repr__(self) -> str:
        return repr(self._spelt_out())

    def _spelt_out(self) -> Json:
        if self._fields is None:
            self._fields = state_of(self.match)
            for name in self.omits:
                self._fields.pop(name, None)
        return self._fields
