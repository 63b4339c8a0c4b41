"""The values that pass between the stages. Nothing changes them once `resolve` has finished."""

from hardpoint.model.edition import Chapter, Edition, Game
from hardpoint.model.entries import Change, Entry, Patch, locate
from hardpoint.model.kinds import Check, Example, Field, Kind, Values
from hardpoint.model.project import Pack, Project, Settings
from hardpoint.model.prose import Image, Mention, Mentions, Prose, mentioned, showing
from hardpoint.model.tables import Cell, Roll, Row, Table, Then

__all__ = [
    "Cell",
    "Change",
    "Chapter",
    "Check",
    "Edition",
    "Entry",
    "Example",
    "Field",
    "Game",
    "Image",
    "Kind",
    "Mention",
    "Mentions",
    "Pack",
    "Patch",
    "Project",
    "Prose",
    "Roll",
    "Row",
    "Settings",
    "Table",
    "Then",
    "Values",
    "locate",
    "mentioned",
    "showing",
]
