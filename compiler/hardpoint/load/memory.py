"""What one compilation may take over from an earlier one, and what it may do while it waits."""

from collections.abc import Callable, Iterable

from hardpoint.cache import Cache
from hardpoint.model import Kind

KindMemory = dict[object, dict[str, dict[str, Kind]]]


class Memory:
    """A process that compiles again and again passes the same one each time."""

    def __init__(self, cache: Cache | None = None, chores: Iterable[Callable[[], object]] = ()) -> None:
        self.cache = cache or Cache(enabled=False)
        self.kinds: KindMemory = {}
        self._chores = list(chores)

    def do_chore(self) -> None:
        """For while other processes are at work."""
        if self._chores:
            self._chores.pop(0)()
