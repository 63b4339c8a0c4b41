"""Finds templates and theme files: the project's first, then its libraries', then the bundled ones."""

import os
import re
import traceback
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jinja2

from hardpoint.diagnostics import Failure, Span, error
from hardpoint.language.names import did_you_mean
from hardpoint.library import LIBRARY
from hardpoint.load import files
from hardpoint.model import Project
from hardpoint.present import compiling

_UNDEFINED = r".* has no (?:attribute|element) '?(.*?)'?$|'(.*)' is undefined"


class Templates(jinja2.BaseLoader):
    def __init__(self, project: Project) -> None:
        self._root = project.root
        self._folders = [root / "site_templates" for root in project.roots]
        self._compiled: dict[str, jinja2.Template] = {}
        self.find = cache(self._find)

    def _find(self, name: str) -> Path | None:
        """A file by its name inside `site_templates`. A name or a link that leads out of there finds nothing."""
        paths = ((folder / name.replace("\0", ""), folder) for folder in self._folders)
        return next((path for path, folder in paths if os.path.isfile(path) and files.is_inside(path, folder)), None)

    def names(self, folder: str) -> list[str]:
        """The files in and below one folder of `site_templates`."""
        found = {p.relative_to(top).as_posix() for top in self._folders for p in (top / folder).rglob("*")}
        return sorted(name for name in found if not files.is_litter(Path(name).name) and self.find(name))

    def missing_hint(self, name: str, suffixes: tuple[str, ...]) -> str:
        similar = (other for other in self.names("") if other.lower().endswith(suffixes))
        return did_you_mean(name, similar) or "put the file there, and name it from that folder"

    def text(self, name: str) -> str:
        if (path := self.find(name)) is None:
            raise jinja2.TemplateNotFound(name)
        text = files.read_text(path, files.display_name(path, self._root), Path(path.anchor))
        if not isinstance(text, str):
            raise Failure("a template cannot be read", [text])
        return text

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        return self.text(template), str(self.find(template)), lambda: True

    @cached_property
    def environment(self) -> jinja2.Environment:
        """If any template is not our own, all of them run in the sandbox, since they can include each other."""
        if not _has_own_templates(self._folders):
            return compiling.environment(self)
        from hardpoint.present.sandbox import Sandbox

        return compiling.environment(self, Sandbox)

    def render(self, name: str, /, **context: Any) -> str:
        """Pass plain data only: a template can call the methods of whatever it is given."""
        try:
            if name not in self._compiled:
                template = self._compiled[name] = self.environment.get_template(name)
                template.globals = dict(template.globals)  # they are copied for each page, and a ChainMap is slow
            return self._compiled[name].render(context)
        except Failure:
            raise
        except Exception as problem:
            raise self._failure(problem) from None

    def _failure(self, problem: Exception) -> Exception:
        frames = traceback.extract_tb(problem.__traceback__)
        ours = [f for f in frames if any(Path(f.filename).is_relative_to(folder) for folder in self._folders)]
        if not ours:
            return problem
        path, line = Path(ours[-1].filename), ours[-1].lineno or 1
        text = "".join(path.read_text("utf-8-sig").split("\n")[line - 1 : line])
        start = len(text) - len(text.lstrip())
        span = Span(files.display_name(path, self._root), line, start + 1, max(1, len(text) - start), text)
        cause = f"there is no template {problem}" if isinstance(problem, jinja2.TemplateNotFound) else str(problem)
        if isinstance(problem, jinja2.UndefinedError):
            cause = re.sub(_UNDEFINED, lambda found: f'there is nothing called "{found[1] or found[2]}" here', cause)
        cause = re.sub(r"'(?:hardpoint|markupsafe)\.[\w.]+(?: object)?'", "this value", cause)
        return Failure("a template failed", [error("bad-template", span, f"this template fails: {cause[:300]}")])


def _has_own_templates(folders: list[Path]) -> bool:
    """Any file counts, whatever its name: it may be what an output asks for."""
    theirs = (folder for folder in folders if folder != LIBRARY / "site_templates")
    return any(not path.is_dir() for folder in theirs for path in folder.rglob("*"))
