"""What changed in a table's rows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hardpoint.commands.diff.wording import Side, text_changes
from hardpoint.language.names import fold
from hardpoint.model import Cell, Row, Then
from hardpoint.present.markup import plain


class Shown(NamedTuple):
    position: int
    rolls: str
    name: str
    parts: dict[str, str]  # by heading; the row's own text has none

    def result(self) -> str:
        return ": ".join(filter(None, (self.name, "; ".join(filter(None, self.parts.values())))))


def _shown(side: Side) -> list[Shown]:
    table, edition = side.entry.table, side.writer.edition
    if table is None:
        return []

    def onward(step: Then) -> str:
        target = edition.find(step.table or "")
        what = f"roll on {target.name}" if target else f"a random {step.kind.title.lower() if step.kind else 'entry'}"
        times = "" if step.times.text == "1" else f", {step.times.text} times"
        return f"(then {what}{times}{', no repeats' if step.unique else ''})"

    def said(part: Row | Cell) -> str:
        return " ".join([plain(side.writer.text(part.text)), *map(onward, part.then)]).strip()

    found = []
    for position, row in enumerate(table.rows):
        rolls = ", ".join(f"{roll.band or ''} {roll.range}".strip() for roll in row.rolls)
        cells = dict(zip(table.columns, map(said, row.cells), strict=False))
        key = cells.pop(table.columns[0], "") if not table.dice and table.columns else ""
        parts = {"": said(row)} | cells | {"note": plain(side.writer.text(row.note))}
        found.append(Shown(position, rolls, row.name or key, parts))
    return found


def _paired(old: list[Shown], new: list[Shown]) -> dict[int, Shown]:
    """The old row of each new one. A row that only moved keeps its result, and one that was reworded its roll."""
    keys: tuple[Callable[[Shown], object], ...] = (
        lambda row: (row.rolls, row.result()),
        lambda row: row.result(),
        lambda row: fold(row.name),
        lambda row: row.rolls,
    )
    pairs: dict[int, Shown] = {}
    for key in keys:
        taken = {row.position for row in pairs.values()}
        free: dict[object, list[Shown]] = {}
        for row in reversed(old):
            if row.position not in taken and key(row):
                free.setdefault(key(row), []).append(row)
        for row in new:
            if row.position not in pairs and free.get(key(row)):
                pairs[row.position] = free[key(row)].pop()
    return pairs


def row_changes(before: Side, after: Side) -> Iterator[str]:
    old, new = _shown(before), _shown(after)
    pairs = _paired(old, new)
    for row in new:
        label, was = f"row {row.name or row.rolls or row.position + 1}", pairs.get(row.position)
        if was is None:
            yield f'added {" ".join(filter(None, ("row", row.rolls)))}: "{row.result()}"'
            continue
        if was.rolls != row.rolls:
            yield f'"{row.name or row.result()}" on {was.rolls or "none"} → {row.rolls or "none"}'
        if was.name != row.name:
            yield f"row {row.rolls or row.position + 1} {text_changes(was.name, row.name)}"
        for heading in dict.fromkeys((*row.parts, *was.parts)) if was.result() != row.result() else ():
            if (first := was.parts.get(heading, "")) != (second := row.parts.get(heading, "")):
                yield " ".join(filter(None, (label, heading, text_changes(first, second))))
    kept = {row.position for row in pairs.values()}
    for row in (row for row in old if row.position not in kept):
        yield f'removed {" ".join(filter(None, ("row", row.rolls)))}: "{row.result()}"'
