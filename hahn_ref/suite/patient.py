"""An engine at the doctor's: it is asked one thing at a time, and its wire can be got at."""

from collections.abc import Iterable, Iterator

from hahn_ref.game.fields import Json
from hahn_ref.protocol.client import Connection, ProcessEngine
from hahn_ref.protocol.engine import Reply


class Patient(ProcessEngine):
    last_request: Json | None = None

    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        for request in requests:
            self.last_request = request
            yield from super().ask([request])

    @property
    def wire(self) -> Connection:
        self.last_request = None
        return self._connected()

    def exits_by_itself(self) -> bool:
        connection, self._connection = self.wire, None
        return connection.close()
