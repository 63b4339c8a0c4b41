"""Reads a project's files, and nothing beyond them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, Span, error, warning
from hardpoint.language.names import natural_order
from hardpoint.library import LIBRARY, SOURCE_FOLDERS

YAML_SUFFIXES = (".yaml", ".yml")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_LITTER = re.compile(
    r"\.(?![^._#].*\.ya?ml$).*|.*~|#.*#|~\$.*|.*\.(sw.|tmp|bak|orig)|thumbs\.db|desktop\.ini|__macosx|4913",
    re.IGNORECASE,
)
_COMPANION = re.compile(r"(readme|licen[cs]e|copying|changelog|notes)\b(?!.*\.ya?ml).*|_.*", re.IGNORECASE)


def is_litter(name: str) -> bool:
    """Left behind by an editor or the system."""
    return bool(_LITTER.fullmatch(name))


def _relative(path: str | Path, folder: Path) -> str | None:
    """As `Path.relative_to`, which would take as long as reading a small file does."""
    whole, top = f"{path}{os.sep}", os.path.join(folder, "")
    is_below = os.path.normcase(whole).startswith(os.path.normcase(top))
    return whole[len(top) : -1].replace(os.sep, "/") or "." if is_below else None


def is_inside(path: Path, folder: Path) -> bool:
    """After following symlinks in `path`. `folder` is already resolved."""
    return _relative(os.path.realpath(path), folder) is not None


def display_name(path: Path, project: Path) -> str:
    if name := _relative(path, project):
        return name
    if (name := _relative(path, LIBRARY)) and name.partition("/")[0] in SOURCE_FOLDERS:
        return f"<bundled>/{name}"
    return Path(os.path.relpath(path, project) if path.anchor == project.anchor else path).as_posix()


def children(folder: Path, starting: str = "") -> list[Path]:
    names = [name for name in os.listdir(folder) if name.lower().startswith(starting)] if os.path.isdir(folder) else []
    return [folder / name for name in sorted(names, key=lambda n: (natural_order(n), n)) if not is_litter(name)]


def named(folder: Path, stem: str) -> list[Path]:
    """`stem.yaml` in a folder, under either suffix and in any letter case."""
    return [path for path in children(folder, stem) if path.name.lower() in (stem + end for end in YAML_SUFFIXES)]


def one_named(folder: Path, stem: str, project: Path, problems: list[Diagnostic]) -> Path | None:
    """The first of `named`. Any other is reported."""
    paths = named(folder, stem)
    for extra in paths[1:]:
        message = f"there is also {paths[0].name}, and only one of the two can count"
        hint = "move its lines into the other file, and delete it"
        problems.append(error("duplicate-file", Span(display_name(extra, project)), message, hint))
    return paths[0] if paths else None


def read_text(path: Path, name: str, within: Path) -> str | Diagnostic:
    try:
        if not is_inside(path, within):
            return _leads_outside(name)
        if not path.is_file():
            return error(
                "unreadable-file",
                Span(name),
                "this is not a file that can be read",
                "if it is a broken link, delete it",
            )
        if path.stat().st_size > limits.FILE_BYTES:
            return error("limit", Span(name), f"a file may have {limits.FILE_BYTES >> 20} MB", "split it in several")
        text = path.read_text("utf-8-sig")
        return _not_utf8(Span(name, text.count("\n", 0, text.index("\0")) + 1)) if "\0" in text else text
    except UnicodeDecodeError as problem:
        return _not_utf8(Span(name, problem.object.count(b"\n", 0, problem.start) + 1))
    except OSError as problem:
        return error("unreadable-file", Span(name), f"this file cannot be read: {problem.strerror}")


def _not_utf8(span: Span) -> Diagnostic:
    return error("not-utf8", span, "this file is not saved as UTF-8", 'save it again with the encoding "UTF-8"')


def _leads_outside(name: str) -> Diagnostic:
    message = "this is a link to something outside its own folder, so it is not read"
    return error("outside-pack", Span(name), message, "copy it here, or list the other project under libraries")


def yaml_files(folder: Path, project: Path, problems: list[Diagnostic], quiet: bool = False) -> Iterator[Path]:
    """The YAML files in and below a folder. Any other file that might hold entries is reported."""
    try:
        paths = children(folder)
    except OSError as problem:
        message = f"this folder cannot be read: {problem.strerror}"
        problems.append(error("unreadable-file", Span(display_name(folder, project)), message))
        return
    for path in paths:
        suffix, aside = path.suffix.lower(), quiet or bool(_COMPANION.fullmatch(path.name))
        if path.is_dir() and path.is_symlink():
            problems.append(_leads_outside(display_name(path, project)))
        elif path.is_dir():
            yield from yaml_files(path, project, problems, aside)
        elif path.name.startswith("."):
            problems.append(_hidden(path, project))
        elif suffix in YAML_SUFFIXES:
            yield path
        elif suffix not in IMAGE_SUFFIXES and not aside:
            problems.append(skipped(path, project))


def _hidden(path: Path, project: Path) -> Diagnostic:
    message = "this file is not read, since its name starts with a dot"
    hint = "take the dot off its name, or move it out of the pack"
    return warning("skipped-file", Span(display_name(path, project)), message, hint)


def skipped(path: Path, project: Path) -> Diagnostic:
    hint = f'rename it to "{path.name.split(".")[0]}.yaml", or start its name with _ if it is only for you'
    if path.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        hint = "`hardpoint import` turns a spreadsheet into YAML; start its name with _ to keep it here"
    message = "this file is not read, since its name does not end in .yaml"
    return warning("skipped-file", Span(display_name(path, project)), message, hint)
