"""Rolls a table, and whatever its rows say to roll next."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from hardpoint.model import Edition, Entry, Kind, Roll, Table, Then

_DEEPEST = 12  # tables may roll each other without end, with a run of luck
_MOST_ROLLS = 500
_REROLLS = 200


class Outcome(NamedTuple):
    entry: Entry
    depth: int
    totals: tuple[int, ...] = ()  # none for an entry picked at random
    picks: tuple[tuple[int, int | None], ...] = ()  # (row, column or None for the whole row)
    cut_short: bool = False


def position_of(total: int, rolls: list[list[Roll]]) -> int:
    """Which of the rows a total gives. Past either end it is the end row, and between rows the one below."""
    spans = [(-math.inf if r.range.low is None else r.range.low, i) for i, some in enumerate(rolls) for r in some]
    return max((span for span in spans if span[0] <= total), default=min(spans))[1]


def band_rolls(table: Table, band: str | None) -> list[list[Roll]]:
    return [row.rolls_in(table.band(band)) for row in table.rows]


class Roller:
    """One roll of a table. A table that it leads to uses the same band if it has it, and no modifier."""

    def __init__(self, edition: Edition, entry: Entry, rng: random.Random, band: str | None) -> None:
        self.edition, self.entry, self.rng, self.band = edition, entry, rng, band
        self._left = _MOST_ROLLS

    def roll(self, modifier: int) -> Iterator[Outcome]:
        return self._with_next(self._once(self.entry, modifier, 0))

    def _once(self, entry: Entry, modifier: int, depth: int) -> Outcome:
        table = entry.table
        assert table and table.dice
        rolls = band_rolls(table, self.band)
        columns = range(len(table.columns)) if table.separately else [None]
        totals = [table.dice.roll(self.rng) + modifier for _ in columns]
        picks = [(position_of(total, rolls), column) for total, column in zip(totals, columns, strict=True)]
        if table.across:
            totals.append(table.across.roll(self.rng))
            picks = [(picks[0][0], position_of(totals[1], [list(some) for some in table.column_rolls]))]
        return Outcome(entry, depth, tuple(totals), tuple(picks))

    def _with_next(self, outcome: Outcome) -> Iterator[Outcome]:
        steps = _next_steps(outcome)
        self._left -= 1
        if steps and (outcome.depth >= _DEEPEST or self._left <= 0):
            yield outcome._replace(cut_short=True)
            return
        yield outcome
        for step in steps:
            for following in self._follow(step, outcome.depth + 1):
                yield from self._with_next(following)

    def _follow(self, step: Then, depth: int) -> list[Outcome]:
        """With `unique`, it stops early when nothing new is left."""
        found: list[Outcome] = []
        times = step.times.roll(self.rng)
        for _ in range(times + _REROLLS * step.unique):
            if step.kind:
                outcome = self._pick(step.kind, depth)
            else:
                outcome = self._once(self.edition.entries[step.table or ""], 0, depth)
            if outcome is None or len(found) >= times:
                break
            if not (step.unique and any((o.entry, o.picks) == (outcome.entry, outcome.picks) for o in found)):
                found.append(outcome)
        return found

    def _pick(self, kind: Kind, depth: int) -> Outcome | None:
        choices = [entry for entry in self.edition.game_of(self.entry.pack).lists.get(kind, ()) if not entry.banned]
        return Outcome(self.rng.choice(choices), depth) if choices else None


def _next_steps(outcome: Outcome) -> list[Then]:
    rows = outcome.entry.table.rows if outcome.entry.table else ()
    steps = [step for row in dict.fromkeys(row for row, _ in outcome.picks) for step in rows[row].then]
    for row, column in outcome.picks:
        steps += [step for i, cell in enumerate(rows[row].cells) if column in (None, i) for step in cell.then]
    return steps
