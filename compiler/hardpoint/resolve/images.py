"""Finds the picture that an entry names. Only a file inside its own pack will do."""

import os
import re
import zlib
from pathlib import Path
from urllib.parse import unquote

from hardpoint import limits
from hardpoint.diagnostics import Mistake
from hardpoint.language.names import Suggester, file_stem, listing, quoted, slug
from hardpoint.load import files
from hardpoint.model import Image, Pack

_STARTS = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF")
# A hosted SVG that is opened by itself runs its scripts as the site.
_ACTIVE = re.compile(
    rb"<(?:\w+:)?(?:script|iframe|embed|object)\b|\son[a-z]+\s*=|javascript:|<!ENTITY[^>]*(?:SYSTEM|&#)", re.I
)


class ImageError(Mistake):
    """A picture is missing, or cannot be used."""


def find_image(typed: str, beside: Path, pack: Pack, pictures: dict[Pack, Suggester]) -> Image:
    """Looks beside the YAML file, then from the top of the pack."""
    folder, name = pack.folder, typed.replace("\\", "/").replace("\0", "")
    if re.match(r"[A-Za-z][\w+.-]*:|/", name):
        raise ImageError(f"the image {quoted(typed)} is not a file inside this pack", "save a copy beside this file")
    tried = [Path(os.path.normpath(base / form)) for base in (beside, folder) for form in (name, unquote(name))]
    inside = [path for path in tried if "\0" not in str(path) and path.is_relative_to(folder)]
    path = next((path for path in inside if _exists_as_typed(path, folder)), None)
    if not inside or (path and not files.is_inside(path, folder)):
        raise ImageError(f"the image {quoted(typed)} is outside this pack", "copy it inside the pack's folder")
    if path is None:
        raise ImageError(f"there is no image {quoted(typed)} in this pack", _hint(name, pack, pictures))
    check_picture(path, typed)
    mark = zlib.crc32(path.relative_to(folder).as_posix().encode(errors="surrogateescape"))
    stem = re.sub("[^a-z0-9-]", "", slug(path.stem))[:40].strip("-") or "image"
    return Image(f"{file_stem(pack.id)}/{stem}-{mark:08x}{path.suffix.lower()}", path)


def _hint(name: str, pack: Pack, pictures: dict[Pack, Suggester]) -> str:
    if pack not in pictures:
        found = (file for file in pack.folder.rglob("*") if file.suffix.lower() in files.IMAGE_SUFFIXES)
        pictures[pack] = Suggester(file.relative_to(pack.folder).as_posix() for file in found)
    meant = pictures[pack].closest(name)
    return f'did you mean "{meant}"?' if meant else "give its path from this file's folder"


def _exists_as_typed(path: Path, folder: Path) -> bool:
    """Letter case must match, or the pack would build on one disk and not on another."""
    steps = [step for step in (path, *path.parents) if step != folder and step.is_relative_to(folder)]
    return os.path.isfile(path) and all(step.name in os.listdir(step.parent) for step in steps)


def check_picture(path: Path, typed: str) -> None:
    if path.suffix.lower() not in files.IMAGE_SUFFIXES:
        raise ImageError(f"{quoted(typed)} is not a picture", f"use {listing(files.IMAGE_SUFFIXES, 'or')}")
    if path.stat().st_size > limits.IMAGE_BYTES:
        raise ImageError(f"the image {quoted(typed)} is larger than {limits.IMAGE_BYTES >> 20} MB", "scale it down")
    is_svg = path.suffix.lower() == ".svg"
    try:
        with path.open("rb") as file:
            data = file.read(-1 if is_svg else 8)
    except OSError as problem:
        raise ImageError(f"the image {quoted(typed)} cannot be read: {problem.strerror}") from None
    if not (b"<svg" in data if is_svg else data.startswith(_STARTS)):
        raise ImageError(f"{quoted(typed)} is damaged, or is not the picture that its name says", "save it again")
    if is_svg and _ACTIVE.search(data):
        raise ImageError(f"the image {quoted(typed)} holds a script", "save it as plain SVG or as PNG")
