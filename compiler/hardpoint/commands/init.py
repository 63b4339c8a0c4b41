"""`hardpoint init`"""

import os
import re
import shlex
from argparse import Namespace
from pathlib import Path

from hardpoint import pipeline
from hardpoint.commands import editor
from hardpoint.commands.authoring.emit import flow, scalar
from hardpoint.commands.authoring.saving import save
from hardpoint.commands.console import shown_path
from hardpoint.diagnostics import Failure, UsageError
from hardpoint.language.names import did_you_mean, file_stem, quoted, slug
from hardpoint.library import LIBRARY
from hardpoint.load import files

STARTER = LIBRARY / "site_templates" / "_starter"


def run(args: Namespace) -> int:
    root = Path(args.folder).resolve()
    if root.exists() and not root.is_dir():
        raise UsageError(f"{args.folder} is a file; give the name of a folder")
    is_project = bool(_packs(root) or files.named(root, "hardpoint"))
    if is_project and (args.game or args.library):
        raise UsageError(f"{args.folder} already holds a project; give the name of a new folder")
    texts = _starter("editor", {}) | ({} if is_project else _project(root, args.game, args.library))
    for name in (editor.FOLDER + "/", *texts):
        if not files.is_inside(root / name, root):
            raise Failure(f"{shown_path(root / name)} is a link to somewhere else, so nothing was written")

    (root / editor.FOLDER).mkdir(parents=True, exist_ok=True)
    print(f"{'Added editor help to' if is_project else 'Started a project in'} {shown_path(root)}:")
    for name, text in texts.items():
        print(f"  {name}{_write(root / name, text)}")
    edition = pipeline.compile_project(root, onlooker=editor.refresh).edition
    if not is_project:
        kinds = sorted({name for pack in edition.packs.values() if pack.own for name in pack.kinds})
        print("\nNext:", *([f"  cd {shlex.quote(args.folder)}"] if root != Path.cwd().resolve() else []), sep="\n")
        print(f'  hardpoint new KIND "Its Name"    where KIND is one of: {", ".join(kinds)}')
        print("  hardpoint serve                  to see it in your browser")
    return 0


def _packs(root: Path) -> list[str]:
    return [path.name for path in files.children(root / "content") if files.named(path, "pack")]


def _project(root: Path, game: str | None, library: str | None) -> dict[str, str]:
    shelf = Path(library).resolve() if library else LIBRARY
    if not _packs(shelf):
        raise UsageError(f"{library} is not a project folder: it has no content/<pack>/pack.yaml")
    known = list(dict.fromkeys(_packs(shelf) + _packs(LIBRARY)))
    required = next((name for name in known if slug(name) == slug(game or "")), None)
    if game is not None and required is None:
        raise UsageError(f"there is no game {quoted(game)}; {did_you_mean(game, known, 'choose from')}")
    pack = file_stem(slug(root.name)).rstrip("_") or "my-pack"
    # A pack named like a bundled one would hide it.
    while pack in known or pack != file_stem(pack) or (root / "content" / pack).exists():
        pack = pack[:20] + "-homebrew" if "-homebrew" not in pack else pack + "-2"
    words = re.sub(r"[-_\s]+", " ", root.name).strip() or "My Pack"
    path = os.path.relpath(shelf, root) if shelf.anchor == root.anchor else shelf
    values = {
        "PACK": pack,
        "NAME": scalar(" ".join(word[0].upper() + word[1:] for word in words.split())),
        "GAME": scalar(required or "", in_brackets=True),
        "LIBRARIES": f"libraries: {flow([Path(path).as_posix()])}" if library else "# libraries: [../club-rules]",
    }
    return _starter("project", values) | _starter("homebrew" if required else "game", values)


def _starter(part: str, values: dict[str, str]) -> dict[str, str]:
    """The files of one folder. `__PACK__` and its like are filled in, and `dot-` starts a hidden name."""

    def filled(text: str) -> str:
        return re.sub(r"__([A-Z]+)__", lambda found: values[found[1]], text)

    paths = sorted(path for path in (STARTER / part).rglob("*") if path.is_file() and not files.is_litter(path.name))
    names = [re.sub(r"^dot-", ".", path.relative_to(STARTER / part).as_posix()) for path in paths]
    return {filled(name): filled(path.read_text("utf-8")) for name, path in zip(names, paths, strict=True)}


def _write(path: Path, text: str) -> str:
    """Says what happened to a file that was there already."""
    if not os.path.lexists(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        save(path, text.encode())
        return ""
    before = path.read_bytes() if path.is_file() and not path.is_symlink() else None
    if path.name == ".gitignore" and before is not None:
        # Or the GM's edition could be committed.
        ending = b"\r\n" if b"\r\n" in before else b"\n"
        if missing := [line for line in text.encode().splitlines() if line not in before.splitlines()]:
            save(path, before + ending * (before[-1:] not in b"\r\n") + ending.join([*missing, b""]))
            return "  (added to yours)"
    if path.name == "settings.json" and editor.FOLDER.encode() not in (before or b""):
        return "  (kept yours; for editor help, add these settings to it)\n" + re.sub(r"(?m)^", " " * 6, text.strip())
    return "  (kept yours)"
