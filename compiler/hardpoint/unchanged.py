"""Remembers a finished build, so that the same one again costs only a look at its inputs and outputs.

It imports little, not even orjson, since loading would be most of that cost.
"""

import json
from pathlib import Path

from hardpoint.cache import Cache, digest
from hardpoint.inputs import FileStates, content_stamp, tool_stamp
from hardpoint.library import LIBRARY, SOURCE_FOLDERS


class LastBuild:
    """Make it before the project is read: a file that is saved during the build must count as a change."""

    def __init__(self, cache: Cache, root: Path, out: Path, options: str) -> None:
        self._cache, self._out = cache, out
        self._key = digest("last build", tool_stamp(), str(root), str(out), options)
        self._last = json.loads(cache.get(self._key) or "{}")
        roots = self._last.get("roots") or dict.fromkeys(map(str, (root, LIBRARY)))
        self._inputs = content_stamp(root, (Path(top, name) for top in roots for name in SOURCE_FOLDERS))

    def report(self) -> list[str] | None:
        """What that build printed to each stream, if nothing has changed since."""
        last = self._last
        is_same = last.get("inputs") == self._inputs and last["outputs"] == FileStates(self._out).stamp(last["files"])
        return last["printed"] if is_same else None

    def remember(self, roots: tuple[Path, ...], files: list[str], states: FileStates, printed: list[str]) -> None:
        """If the libraries were other than expected, the stamp will not match, and the next build sets it right."""
        state = {"roots": [*map(str, roots)], "inputs": self._inputs, "files": files, "outputs": states.stamp(files)}
        self._cache.put(self._key, json.dumps(state | {"printed": printed}).encode())
