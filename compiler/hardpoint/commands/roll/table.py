"""`hardpoint roll` for a table."""

import random
import textwrap
from argparse import Namespace
from collections.abc import Iterator
from fractions import Fraction

from hardpoint.commands.consulting.finding import find_entry
from hardpoint.commands.consulting.terminal import words, wrapped, writer_for
from hardpoint.commands.roll.roller import Outcome, Roller, band_rolls, position_of
from hardpoint.commands.roll.wording import bar_chart, with_modifier
from hardpoint.diagnostics import UsageError
from hardpoint.language.dice import Dice
from hardpoint.language.names import fold, listing, quoted
from hardpoint.model import Roll, Row, Table
from hardpoint.present.values import Writer
from hardpoint.present.views import roll_text
from hardpoint.report import printable


def table_lines(name: str, args: Namespace, rng: random.Random) -> Iterator[str]:
    edition, entry = find_entry(name, args.gm, "table")
    table = entry.table
    if table is None or table.dice is None:
        raise UsageError(f"{quoted(entry.name)} is a look-up table, with no dice; `hardpoint show` prints it")
    band = next((band for band in table.bands if fold(band) == fold(args.band or band)), None)
    if args.band and not band:
        bands = f"its bands are {listing(table.bands)}" if table.bands else "it has none"
        raise UsageError(f"{quoted(entry.name)} has no band {quoted(args.band)}; {bands}")
    if args.odds:
        yield printable(f"{entry.name} ({', '.join(filter(None, (band, with_modifier(table.dice, args.mod))))})")
        yield from _odds(table, table.dice, band, args.mod, writer_for(edition, entry))
        return
    for _ in range(args.times):
        for outcome in Roller(edition, entry, rng, band).roll(args.mod):
            yield from _outcome(outcome, band, args.mod * (outcome.depth == 0), writer_for(edition, outcome.entry))


def _result(table: Table, row: Row, column: int | None, writer: Writer) -> str:
    def said(text: str) -> str:
        return words(writer.text(text, inline=True))

    cells = [
        said(cell.text) if table.across else f"{printable(heading)}: {said(cell.text)}"
        for position, (heading, cell) in enumerate(zip(table.columns, row.cells, strict=False))
        if column in (None, position)
    ]
    name = printable(row.name) + ("." if row.name and row.text else "")
    return " ".join(filter(None, (name, said(row.text), "; ".join(cells)))) or said(row.note)


def _outcome(outcome: Outcome, band: str | None, modifier: int, writer: Writer) -> Iterator[str]:
    entry, table, indent = outcome.entry, outcome.entry.table, "  " * outcome.depth
    if not (outcome.totals and table and table.dice):
        yield printable(f"{indent}{entry.kind.title}: {entry.name}")
        return
    band = table.band(band)
    dice = with_modifier(table.dice, modifier) + (f" and {table.across.text}" if table.across else "")
    how = f"{band + ', ' if band else ''}{dice}: {', '.join(map(str, outcome.totals))}"
    results = "; ".join(_result(table, table.rows[row], column, writer) for row, column in outcome.picks)
    ending = " (Too many rolls have led to more; roll the next yourself.)" * outcome.cut_short
    yield from wrapped(f"{printable(f'{entry.name} ({how})')} {results}{ending}", indent, indent + "    ")


def _chances(dice: Dice, modifier: int, rolls: list[list[Roll]]) -> list[Fraction]:
    chances = [Fraction(0)] * len(rolls)
    for total, chance in dice.odds().items():
        chances[position_of(total + modifier, rolls)] += chance
    return chances


def _odds(table: Table, dice: Dice, band: str | None, modifier: int, writer: Writer) -> Iterator[str]:
    rolls = band_rolls(table, band)
    rows = zip(table.rows, rolls, _chances(dice, modifier, rolls), strict=True)

    def short(row: Row) -> str:
        return textwrap.shorten(_result(table, row, None, writer), 40, placeholder="...")

    yield from bar_chart([(roll_text(some), chance, short(row)) for row, some, chance in rows if some])
    if table.across:
        yield f"The column ({table.across.text})"
        chances = _chances(table.across, 0, [list(some) for some in table.column_rolls])
        yield from bar_chart(
            [(printable(heading), chance, "") for heading, chance in zip(table.columns, chances, strict=True)]
        )
