"""A folder of files that also comes as a zip, its pictures, and names that never collide."""

import io
import zipfile
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain, count

import orjson

from hardpoint.model import Game, Image, Pack, Values
from hardpoint.outputs.plan import Batch, as_bytes
from hardpoint.present.presenter import Presenter
from hardpoint.present.screen import entries_of

_WORTH_COMPRESSING = 8192  # bytes; setting up the compressor costs more than a smaller file's whole making
_COMPRESSED = (".png", ".jpg", ".jpeg", ".gif", ".webp")


def bundle(output: str, folder: str, files: Batch) -> Batch:
    """`output/folder/...` and then `output/folder.zip`, which takes the bytes that were just made."""
    made: dict[str, bytes] = {}

    def kept(path: str) -> bytes:
        made[path] = as_bytes(files[path]())
        return made[path]

    def archive() -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as zipped:
            for path, make in files.items():
                data = made.pop(path) if path in made else as_bytes(make())
                member = zipfile.ZipInfo(f"{folder}/{path}")  # dated 1980, so equal input gives equal bytes
                member.create_system, member.external_attr = 3, 0o100644 << 16
                is_worth_it = len(data) > _WORTH_COMPRESSING and not path.endswith(_COMPRESSED)
                zipped.writestr(member, data, zipfile.ZIP_DEFLATED if is_worth_it else zipfile.ZIP_STORED, 1)
        return buffer.getvalue()

    batch: Batch = {f"{output}/{folder}/{path}": partial(kept, path) for path in files}
    return batch | {f"{output}/{folder}.zip": archive}


def small_json(data: Values) -> bytes:
    """For bytes that wait for a zip. A copy, since orjson's own keep several times their size."""
    return bytes(memoryview(orjson.dumps(data)))


def pictures(presenter: Presenter, game: Game, folder: str = "images/") -> Batch:
    return {folder + name: image.file.read_bytes for name, image in _images(presenter, game.pack).items()}


@lru_cache(maxsize=16)
def _images(presenter: Presenter, pack: Pack) -> dict[str, Image]:
    """Those of the game that `pack` heads, found once for all the exports."""
    game = presenter.edition.game_of(pack)
    return presenter.images((*game.packs, *entries_of(game)))


class Namer:
    """Hands out names that differ in more than letter case, as some disks and tools need."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = {name.casefold() for name in reserved}
        self._numbers: dict[str, count[int]] = {}

    def take(self, name: str, *otherwise: str) -> str:
        """The first that is free, or else `name` with a number."""
        if (folded := name.casefold()) in self._taken:
            numbered = (f"{name}-{number}" for number in self._numbers.setdefault(folded, count(2)))
            name = next(other for other in chain(otherwise, numbered) if other.casefold() not in self._taken)
        self._taken.add(name.casefold())
        return name
