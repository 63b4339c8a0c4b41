"""`hardpoint show`"""

from argparse import Namespace
from collections.abc import Iterator

from hardpoint.commands.consulting.finding import find_entry
from hardpoint.commands.consulting.terminal import grid, lines, words, wrapped, writer_for
from hardpoint.model import Edition, Entry
from hardpoint.present import views
from hardpoint.report import printable


def run(args: Namespace) -> int:
    edition, entry = find_entry(" ".join(args.entry), args.gm)
    print("\n".join(_entry(edition, entry)).strip())
    return 0


def _entry(edition: Edition, entry: Entry) -> Iterator[str]:
    writer = writer_for(edition, entry)
    marks = ["secret"] * entry.secret + ["out of play"] * entry.banned
    yield printable(f"{entry.name} ({', '.join((entry.kind.title, entry.pack.name, *marks))})")
    yield ""
    yield from lines(writer.text(entry.text).replace("{rating}", "X"))
    if entry.table:
        yield from (*_table(views.table_view(entry.table, writer)), "")
    else:
        yield from _stat_block(views.stat_block(entry, writer))
    for patch in (views.patch_view(patch, writer) for patch in entry.patches):
        yield printable(f"House rule: {patch.pack}")
        for change in patch.changes:
            values = f"{words(change.old) or 'none'} -> {words(change.new) or 'none'}"
            if change.action in ("add", "remove") and not (change.old and change.new):
                values = f"added {words(change.new)}" if change.new else f"removed {words(change.old)}"
            yield from wrapped(f"{printable(change.label)}: {values}" if change.label else change.action, "  ")
        yield from (*lines(patch.why, "  "), "")
    for title, text in (("Note", entry.note), ("GM note", entry.gm)):
        yield from (title, *lines(writer.text(text), "  "), "") if text else ()
    yield from wrapped(printable(f"Source: {entry.source}")) if entry.source else ()


def _stat_block(block: views.Block) -> Iterator[str]:
    for group in block.groups:
        stats = [*group.tiles, *group.lines]
        room = max(len(stat.label) for stat in stats) + 2
        yield from [printable(group.title)] if group.title else ()
        for stat in stats:
            yield from wrapped(words(stat.html), "  " * bool(group.title) + printable(stat.label).ljust(room))
        yield ""
    for section in block.sections:
        yield from (printable(section.label), *lines(section.html, "  "), "")


def _table(table: views.TableView) -> Iterator[str]:
    rolls = [printable(band) for band in table.bands] or [words(table.dice)] * bool(table.dice)
    header = [*rolls, *([words(column) for column in table.columns] or ["Result"])]
    rows = [[*row.rolls, *map(words, row.cells[:-1]), words(f"{row.cells[-1]} {row.note}")] for row in table.rows]
    yield from [f"{words(table.dice)} in the band that applies:"] if table.bands else ()
    yield from [f"{words(table.across)} picks the column:"] if table.across else ()
    yield from grid([header, *rows])
