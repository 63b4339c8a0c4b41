"""Entries that lead back to themselves: embeds, and tables that roll each other."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, error
from hardpoint.language.names import listing, quoted
from hardpoint.model import Entry, Mention, Prose, Row, Table, locate


def _embeds(entry: Entry) -> list[tuple[Mention, Prose]]:
    parts = ((part, prose) for prose in entry.mentions.values() for part in prose.parts)
    return [(part, prose) for part, prose in parts if not isinstance(part, str) and part.form == "embed"]


def check_embeds(entries: dict[str, Entry]) -> Iterator[Diagnostic]:
    embeds = {ref: found for ref, entry in entries.items() if entry.mentions and (found := _embeds(entry))}
    while True:
        try:
            order = list(
                TopologicalSorter({ref: [m.ref for m, _ in found] for ref, found in embeds.items()}).static_order()
            )
            break
        except CycleError as failure:
            circle = failure.args[1][:0:-1]
            mention, prose = next((m, p) for m, p in embeds[circle[0]] if m.ref in circle)
            names = listing([quoted(entries[ref].name) for ref in circle])
            message = f"{names} {'embed each other' if circle[1:] else 'embeds itself'}, which has no end"
            yield error("embed-circle", prose.where.span(needle=mention.typed), message, "make it a link: drop the !")
            for ref in circle:
                del embeds[ref]
    sizes: dict[str, tuple[int, int]] = {}
    for ref in (ref for ref in order if ref in embeds):
        inner = [sizes.get(mention.ref, (0, 0)) for mention, _ in embeds[ref]]
        sizes[ref] = count, depth = sum(1 + count for count, _ in inner), 1 + max(depth for _, depth in inner)
        if count > limits.EMBED_COUNT or depth > limits.EMBED_DEPTH:
            message = f"an entry may embed {limits.EMBED_COUNT} entries in all, {limits.EMBED_DEPTH} deep"
            yield error("limit", embeds[ref][0][1].where, message, "link to some of them instead")
            sizes[ref] = 0, 0


def _next_tables(row: Row, cell: int | None = None) -> set[str]:
    cells = row.cells if cell is None else row.cells[cell : cell + 1]
    return {then.table for then in (*row.then, *(t for c in cells for t in c.then)) if then.table}


def _can_end(table: Table, ending: set[str]) -> bool:
    rows = [row for row in table.rows if any(roll.chance for roll in row.rolls)]
    if not (table.separately or table.across):
        return not rows or any(_next_tables(row) <= ending for row in rows)
    by_column = (any(_next_tables(row, i) <= ending for row in rows) for i in range(len(table.columns)))
    return all(by_column) if table.separately else any(by_column)


def check_then(entries: dict[str, Entry]) -> Iterator[Diagnostic]:
    tables = {ref: entry.table for ref, entry in entries.items() if entry.table}
    onward = {ref: {other for row in table.rows for other in _next_tables(row)} for ref, table in tables.items()}
    callers: dict[str, list[str]] = {}
    for ref, others in onward.items():
        for other in sorted(others):
            callers.setdefault(other, []).append(ref)
            if other in tables and tables[other].dice is None:
                where = locate(entries[ref].where, entries[ref].origins, entries[ref].uses[other])
                yield error("bad-table", where, f"{quoted(entries[other].name)} has no dice, so it cannot be rolled")
    ending = callers.keys() - tables.keys()
    waiting = list(tables)
    while waiting:
        if (ref := waiting.pop()) not in ending and _can_end(tables[ref], ending):
            ending.add(ref)
            waiting += callers.get(ref, ())
    seen: set[str] = set()
    for ref in (ref for ref in tables if ref not in ending):
        walked = []
        while ref not in seen:
            seen.add(ref)
            walked.append(ref)
            ref = min(onward[ref] - ending)
        if ref in walked:
            names = [quoted(entries[other].name) for other in walked[walked.index(ref) :]]
            message = f"{listing(names)} {'roll each other' if names[1:] else 'rolls itself'} without end"
            yield error("table-circle", entries[ref].where, message, "give one of them a row with no `then`")
