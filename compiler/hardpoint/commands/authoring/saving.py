"""Writes a file of the project whole or not at all."""

import os
import shutil
from pathlib import Path


def save(path: Path, data: bytes) -> None:
    """The file is made aside and moved into place, so a link of that name is replaced and never followed."""
    aside = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(aside, "xb") as file:
            file.write(data)
        if path.is_file() and not path.is_symlink():
            shutil.copymode(path, aside)
        os.replace(aside, path)
    except OSError as problem:
        raise OSError(problem.errno, problem.strerror, str(path)) from None  # it would name no file, or the one aside
    finally:
        aside.unlink(missing_ok=True)
