"""Keeps the JSON Schemas that give editors completion, hover text and inline errors.

They name secret entries, so they stay in the project's `.hardpoint/`, which git ignores and no output reads.
"""

from contextlib import suppress
from pathlib import Path

from hardpoint.model import Entry, Project

FOLDER = ".hardpoint"
# The folder itself is kept, so that a clone of the project gets editor help from its first check.
_IGNORED = b"# Written by Hardpoint. These files name secret entries.\n*\n!.gitignore\n"


def is_wanted(root: Path) -> bool:
    return (root / FOLDER).is_dir() and not (root / FOLDER).is_symlink()


def modeline(root: Path) -> str:
    """The comment by which a file in a pack's folder names its schema."""
    return f"# yaml-language-server: $schema=../../{FOLDER}/content.json\n" if is_wanted(root) else ""


def refresh(project: Project, entries: dict[str, Entry]) -> None:
    """`entries` are all of them, before secrets are cut. A project that cannot be written to goes without."""
    if not is_wanted(project.root):
        return
    import orjson

    from hardpoint.commands.authoring.saving import save
    from hardpoint.commands.editor.schema import schemas

    made = {f"{name}.json": orjson.dumps(schema) for name, schema in schemas(project, entries).items()}
    with suppress(OSError):
        for name, data in ({".gitignore": _IGNORED} | made).items():
            path = project.root / FOLDER / name
            is_as_long = path.is_file() and not path.is_symlink() and path.stat().st_size == len(data)
            if not (is_as_long and path.read_bytes() == data):
                save(path, data)
