"""Finds a sheet's header row, and the field of each column."""

from typing import NamedTuple

from hardpoint import limits
from hardpoint.commands.import_ import headings
from hardpoint.commands.import_.sheet import Place, Reading, Row, Sheet
from hardpoint.commands.import_.text import heading_text
from hardpoint.diagnostics import Trail, UsageError
from hardpoint.language.names import closest, fold, listing, quoted
from hardpoint.load.cells import is_aside
from hardpoint.model import Field, Kind

_HEADER_WITHIN = 50
_COUNTERS = ("", "#", "no", "no.", "nr", "row", "index", "unnamed: 0")


class Column(NamedTuple):
    position: int
    heading: str
    trail: Trail
    field: Field


class Matcher:
    def __init__(self, kind: Kind, options: list[str]) -> None:
        """`options` are the `--column HEADING=FIELD` of the command line."""
        self.kind = kind
        self.chosen: dict[str, Trail | None] = {}
        for option in options:
            heading, equals, name = option.rpartition("=")
            trail = headings.match(kind, name)
            if not equals or (trail is None and fold(name) not in ("", "none")):
                raise UsageError(f"--column takes HEADING=FIELD or HEADING=none; the fields are {self._fields()}")
            self.chosen[fold(heading)] = trail

    def _fields(self) -> str:
        return listing(list(self.kind.whole.typeable()), most=60)

    def trails(self, row: Row) -> list[Trail | None]:
        found = []
        for position, heading in enumerate(map(heading_text, row.cells[: limits.IMPORT_COLUMNS]), 1):
            key = next((key for key in (fold(heading), str(position)) if key in self.chosen), None)
            matched = None if key is not None or is_aside(heading) else headings.match(self.kind, heading)
            found.append(matched if key is None else self.chosen[key])
        return found

    def _score(self, row: Row) -> int:
        trails = set(self.trails(row)) - {None}
        return len(trails) + 2 * (("name",) in trails)

    def fit(self, rows: list[Row]) -> int:
        return max(map(self._score, rows[:_HEADER_WITHIN]), default=0)

    def header(self, sheet: Sheet) -> Row:
        """Of equally good rows, the first of the widest: a title may happen to be the name of a field."""
        return max(
            sheet.rows[:_HEADER_WITHIN], key=lambda row: (score := self._score(row), score and len(row.filled()))
        )

    def columns(self, sheet: Sheet, header: Row, body: list[Row], reading: Reading) -> list[Column]:
        trails = self.trails(header)
        if ("name",) not in trails:
            hint = 'put a row of headings above the entries, one of them "Name"; or say --column "HEADING=name"'
            raise sheet.refusal("missing-field", Place(header), "no column is headed with the entries' names", hint)
        lists = list(dict.fromkeys(str(trail[0]) for trail in trails if trail))
        used = {position for row in body for position, cell in enumerate(row.cells) if cell.strip()}
        found: dict[Trail, Column] = {}
        for position in sorted(used & set(range(len(header.cells)))):
            heading = heading_text(header.cell(position))
            trail = trails[position]
            if trail is None and (is_aside(heading) or {fold(heading), str(position + 1)} & self.chosen.keys()):
                continue
            trail = trail or headings.match_within(self.kind, heading, lists) or self._unlisted(heading)
            place = Place(header, position)
            if trail is None and fold(heading) in _COUNTERS and _counts(body, position):
                reading.notes.append(f"Left out column {position + 1}, which numbers the rows.")
            elif trail is None:
                reading.problems.append(sheet.problem("unknown-field", place, *self._unknown(heading, position)))
            elif (field := headings.field_at(self.kind, trail)).computed:
                reading.notes.append(f"Left out the column {quoted(heading)}, which is always computed.")
            elif trail in found:
                message = f"{quoted(found[trail].heading)} and {quoted(heading)} are both the field {_shown(trail)}"
                hint = f'rename one, or leave it out with --column "{position + 1}=none"'
                reading.problems.append(sheet.problem("duplicate-key", place, message, hint))
            else:
                found[trail] = Column(position, heading, trail, field)
                if headings.words(heading) != headings.words(_shown(trail)):
                    reading.notes.append(f"Read the column {quoted(heading)} as {_shown(trail)}.")
        return _with_items(self.kind, list(found.values()))

    def _unlisted(self, heading: str) -> Trail | None:
        """Some kinds take fields of any name."""
        return (heading,) if heading and (self.kind.own.others or self.kind.own.patterns) else None

    def _unknown(self, heading: str, position: int) -> tuple[str, str]:
        meant = closest(heading, self.kind.whole.typeable())
        key = heading or position + 1
        hint = f'rename it, or add --column "{key}={meant or "FIELD"}"; --column "{key}=none" leaves it out'
        message = f"the column {quoted(heading)} matches no field" if heading else f"column {key} has no heading"
        return message, hint if meant else f"{hint}. The fields are {self._fields()}"


def _shown(trail: Trail) -> str:
    return ".".join(map(str, trail))


def _counts(body: list[Row], position: int) -> bool:
    numbers = [row.cell(position).strip() for row in body]
    return any(numbers == [str(n) for n in range(start, start + len(body))] for start in (0, 1))


def _with_items(kind: Kind, columns: list[Column]) -> list[Column]:
    """Where other columns describe a list's item, the one that is headed with the list alone names the item."""
    described = {column.trail[:length] for column in columns for length in range(1, len(column.trail))}
    found = []
    for column in columns:
        trail = column.trail
        trail += (1,) if trail in described and column.field.items else ()
        field = headings.field_at(kind, trail)
        if trail in described or (isinstance(trail[-1], int) and "name" in field.required):
            trail += ("ref",) if field.refs else ("name",)
        found.append(column._replace(trail=trail, field=headings.field_at(kind, trail)))
    return found
