"""A table with its rows, rolls and chances."""

from fractions import Fraction
from typing import NamedTuple

from hardpoint.language.dice import Dice
from hardpoint.language.ranges import Range
from hardpoint.model.kinds import Kind


class Roll(NamedTuple):
    band: str | None
    range: Range
    chance: Fraction


class Then(NamedTuple):
    table: str | None  # a table's ref
    kind: Kind | None  # or a random entry of this kind
    times: Dice
    unique: bool


class Cell(NamedTuple):
    text: str
    then: tuple[Then, ...] = ()


class Row(NamedTuple):
    name: str
    text: str
    note: str
    cells: tuple[Cell, ...]
    then: tuple[Then, ...]
    rolls: tuple[Roll, ...]  # empty in a look-up table

    def rolls_in(self, band: str | None) -> list[Roll]:
        return [roll for roll in self.rolls if roll.band == band]


class Table(NamedTuple):
    dice: Dice | None  # None in a look-up table
    bands: tuple[str, ...]
    columns: tuple[str, ...]
    separately: bool
    across: Dice | None
    column_rolls: tuple[tuple[Roll, ...], ...]  # for each column, the totals of `across` that pick it
    rows: tuple[Row, ...]

    def band(self, wanted: str | None = None) -> str | None:
        """That band if the table has it, or else its first. None where it has no bands."""
        return wanted if wanted in self.bands else next(iter(self.bands), None)
