"""The `theme` settings, checked: colours, fonts, a logo and a stylesheet."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from hardpoint.diagnostics import Diagnostic, Failure, Span, Where, error
from hardpoint.language.names import quoted
from hardpoint.load import files
from hardpoint.model import Game, Project, Settings
from hardpoint.present import colors, fonts
from hardpoint.present.templates import Templates
from hardpoint.resolve.images import ImageError, check_picture

_COMMENT_OR_URL = re.compile(
    r"""/\*.*?(?:\*/|\Z)|(?:url\(|@import(?=\s*["']))\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^()\s]+))""", re.DOTALL | re.I
)


class Theme(NamedTuple):
    grounds: dict[str, colors.Ground]  # light and dark
    faces: list[fonts.Face]
    logo: Path | None
    stylesheet: str  # its name among `files`
    files: dict[str, Path]  # the stylesheet and all that it names, by their names in site_templates/


def accent_of(settings: Settings, game: Game | None = None) -> str:
    return settings.theme.get("accent") or (game and (game.pack.accent or game.base.accent)) or colors.DEFAULT_ACCENT


def read_theme(project: Project, templates: Templates) -> Theme:
    """Raises Failure with every problem that it has."""
    chosen, where = _good(project.settings.theme), project.settings.where.at("theme")
    reader = _Reader(project.root, templates)
    grounds = {scheme: colors.ground(scheme, chosen.get(scheme, {})) for scheme in colors.DEFAULTS}
    for scheme, ground in grounds.items():
        reader.problems += _too_faint(ground, chosen.get(scheme, {}), where.at(scheme))
    logo = reader.file(chosen["logo"], where.at("logo"), files.IMAGE_SUFFIXES) if "logo" in chosen else None
    stylesheet = reader.stylesheet(chosen["stylesheet"], where.at("stylesheet")) if "stylesheet" in chosen else ""
    try:
        faces = fonts.find_faces(project.settings._replace(theme=chosen), templates)
    except Failure as failure:
        reader.problems += failure.problems
    if reader.problems:
        raise Failure("the theme cannot be used", reader.problems)
    return Theme(grounds, faces, logo, stylesheet, reader.found)


def _good(values: Any) -> Any:
    """Without the values that were refused when the settings were read."""
    if isinstance(values, dict):
        return {key: _good(value) for key, value in values.items() if value is not None}
    return [value for value in values if value is not None] if isinstance(values, list) else values


def theme_problems(project: Project) -> list[Diagnostic]:
    try:
        read_theme(project, Templates(project))
    except Failure as failure:
        return failure.problems
    return []


def _too_faint(ground: colors.Ground, chosen: dict[str, str], where: Where) -> Iterator[Diagnostic]:
    back = min(("background", "surface"), key=lambda name: colors.contrast(ground.text, getattr(ground, name)))
    if (ratio := colors.contrast(ground.text, getattr(ground, back))) < colors.READABLE:
        message = (
            f"text in {ground.text} is hard to read on the {back} {getattr(ground, back)}: "
            f"their contrast is {int(ratio * 10) / 10}, and it must be {colors.READABLE}"
        )
        key = next(name for name in ("text", "surface", "background") if name in chosen)
        yield error("bad-theme", where.at(key), message, "use dark text on light colours, or light text on dark ones")


def _tidy(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/")).removeprefix("site_templates/")


class _Reader:
    def __init__(self, root: Path, templates: Templates) -> None:
        self.root, self.templates = root, templates
        self.problems: list[Diagnostic] = []
        self.found: dict[str, Path] = {}

    def file(self, typed: str, place: Where | Span, suffixes: tuple[str, ...]) -> Path | None:
        name = _tidy(typed)
        path = None if re.search(r"^\.\.|^/|:", name) else self.templates.find(name)
        try:
            if path is None:
                hint = self.templates.missing_hint(name, suffixes)
                raise ImageError(f"there is no file {quoted(typed)} in site_templates/", hint)
            if path.suffix.lower() not in suffixes:
                raise ImageError(f"{quoted(typed)} cannot be used here", f"use a file of type {', '.join(suffixes)}")
            if path.suffix.lower() in files.IMAGE_SUFFIXES:
                check_picture(path, typed)
        except ImageError as problem:
            self.problems.append(error("bad-theme", place, str(problem), problem.hint))
            return None
        return path

    def stylesheet(self, typed: str, where: Where) -> str:
        if path := self.file(typed, where, (".css",)):
            self._gather(_tidy(typed), path)
        return _tidy(typed)

    def _gather(self, name: str, path: Path) -> None:
        self.found[name] = path
        text = self.templates.text(name) if path.suffix.lower() == ".css" else ""
        for found in _COMMENT_OR_URL.finditer(text):
            typed = found[1] or found[2] or found[3] or ""
            if not typed or re.match(r"#|//|[A-Za-z][\w+.-]*:", typed):
                continue
            other = _tidy(posixpath.join(posixpath.dirname(name), unquote(re.split("[?#]", typed)[0])))
            start = text.rfind("\n", 0, found.start()) + 1
            line, source = text.count("\n", 0, start) + 1, text[start : start + 400].partition("\n")[0]
            span = Span(files.display_name(path, self.root), line, found.start() - start + 1, len(found[0]), source)
            suffixes = (".css", *files.IMAGE_SUFFIXES, *fonts.SUFFIXES)
            if other not in self.found and (inner := self.file(other, span, suffixes)):
                self._gather(other, inner)
