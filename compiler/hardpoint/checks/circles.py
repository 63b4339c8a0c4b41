"""Entries that lead back to themselves: embeds, and tables that roll each other."""

from collections.abc import Iterator

from hardpoint import limits
from hardpoint.diagnostics import Diagnostic, error
from hardpoint.language.names import listing, quoted
from hardpoint.model import Entry, Mention, Prose, Row, Table, locate, showing


def _embeds(entry: Entry) -> list[tuple[Mention, Prose]]:
    return [(mention, prose) for prose in showing(entry.mentions) for mention in prose.embeds()]


def _inner_first(graph: dict[str, list[str]]) -> tuple[list[str], list[list[str]]]:
    """The entries that are in no circle, each after those that it embeds; and circles that share no entry."""
    order, circles, seen = [], [], set()
    for start in (ref for ref in graph if ref not in seen):
        seen.add(start)
        path = {start: iter(graph[start])}
        while path:
            ref = next(reversed(path))
            inner = next(path[ref], None)
            if inner is None:
                order.append(path.popitem()[0])
            elif inner in path:
                circle = [path.popitem()[0]]
                while circle[-1] != inner:
                    circle.append(path.popitem()[0])
                circles.append(circle[::-1])
            elif inner in graph and inner not in seen:
                seen.add(inner)
                path[inner] = iter(graph[inner])
    return order, circles


def check_embeds(entries: dict[str, Entry]) -> Iterator[Diagnostic]:
    embeds = {ref: found for ref, entry in entries.items() if entry.mentions and (found := _embeds(entry))}
    order, circles = _inner_first({ref: [mention.ref for mention, _ in found] for ref, found in embeds.items()})
    for circle in circles:
        mention, prose = next((m, p) for m, p in embeds[circle[0]] if m.ref == circle[1 % len(circle)])
        names = listing([quoted(entries[ref].name) for ref in circle])
        message = f"{names} {'embed each other' if circle[1:] else 'embeds itself'}, which has no end"
        yield error("embed-circle", prose.where.span(needle=mention.typed), message, "make it a link: drop the !")
    sizes: dict[str, tuple[int, int]] = {}
    for ref in order:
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
    rows = [row for row in table.rows if any(roll.chance for roll in row.rolls_in(table.band()))]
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
                message = f"{quoted(entries[other].name)} has no dice, so it cannot be rolled"
                yield error("bad-table", where, message, "give that table a `roll`, or link to it in the row's text")
    ending = callers.keys() - tables.keys()
    waiting = list(tables)
    while waiting:
        if (ref := waiting.pop()) not in ending and _can_end(tables[ref], ending):
            ending.add(ref)
            waiting += callers.get(ref, ())
    yield from _endless(entries, {ref: others - ending for ref, others in onward.items() if ref not in ending})


def _endless(entries: dict[str, Entry], onward: dict[str, set[str]]) -> Iterator[Diagnostic]:
    """Each of these tables must roll another of them, so following them leads into a circle."""
    seen: set[str] = set()
    for ref in onward:
        walked = []
        while ref not in seen:
            seen.add(ref)
            walked.append(ref)
            ref = min(onward[ref])
        if ref in walked:
            names = [quoted(entries[other].name) for other in walked[walked.index(ref) :]]
            message = f"{listing(names)} {'roll each other' if names[1:] else 'rolls itself'} without end"
            yield error("table-circle", entries[ref].where, message, "add a row with no `then`")
