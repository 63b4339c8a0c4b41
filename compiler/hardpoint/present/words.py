"""The tool's own words on pages. The English phrase is the key of its translation."""

import re
from typing import Protocol

from hardpoint.model import Project


class Say(Protocol):
    def __call__(self, phrase: str, /, **values: object) -> str: ...


def translations(project: Project, language: str) -> dict[str, str]:
    """`pt-BR` has its own phrases and those of `pt`."""
    language = language.lower()
    return project.words.get(language.partition("-")[0], {}) | project.words.get(language, {})


def speaker(project: Project, language: str) -> Say:
    """The project's own `language` setting comes before a pack's."""
    words = translations(project, project.settings.language or language)

    def say(phrase: str, /, **values: object) -> str:
        text = words.get(phrase, phrase)
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text) if values else text

    return say
