"""A pasted list as rows of two cells, roll and result, under any title."""

import re

from hardpoint.commands.import_.sheet import Place, Row, Sheet, kept_rows

_ROLL = r"\d{1,4}(?:(?: ?[-–—] ?| to |, ?)\d{1,4})?(?:\+| (?:or|and) (?:less|lower|more|higher|up))?"
_BULLET = re.compile(r"\s*[-*•▪◦‣]\s+")
# What follows the number, surest first.
_STYLES = tuple(
    re.compile(rf"\s*(?:[-*•]\s+)?[*(\[]{{0,2}}({_ROLL})\*{{0,2}}{after}\*{{0,2}}(?:\s+|(?<=[.):\]])(?!\d))(\S.*)")
    for after in (r"\.", r"[)\]]", ":", r" [-–—]", "")
)


def read_list(file: str, text: str) -> Sheet:
    lines = [(row.number, row.cells[0]) for row in kept_rows(file, enumerate(([s] for s in text.split("\n")), 1))]
    counts = [sum(bool(style.match(line)) for _, line in lines) for style in _STYLES]
    surest = max(counts[:-1])
    if surest >= 2 and 2 * surest >= counts[-1]:
        return _numbered(file, lines, _STYLES[counts.index(surest)])
    if counts[-1] >= 2 and any((m := _STYLES[-1].match(s)) and _ends(m[1])[0] in (1, 2, 3, 11) for _, s in lines[:4]):
        return _numbered(file, lines, _STYLES[-1])
    return _unnumbered(file, lines)


def _ends(roll: str) -> tuple[int, int]:
    numbers = re.findall(r"\d+", roll)
    return int(numbers[0]), int(numbers[-1])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _numbered(file: str, lines: list[tuple[int, str]], style: re.Pattern[str]) -> Sheet:
    """A line with no number goes on from the one above, as text copied from a page does."""
    rows: list[Row] = []
    items: list[list[str]] = []
    previous = margin = 0
    for number, line in lines:
        found = style.match(line)
        if not found and items and _indent(line) <= margin:
            others = (other.match(line) for other in _STYLES)
            found = next((m for m in others if m and _ends(m[1])[0] == _ends(items[-1][0])[1] + 1), None)
        if found and not (items and _indent(line) > margin + 1):
            margin = _indent(line)
            items.append([found[1], found[2].strip()])
            rows.append(Row(number, items[-1]))
        elif not items:
            rows.append(Row(number, [line]))
        elif number == previous + 1 or _indent(line) > margin:
            is_new_line = found or _BULLET.match(line)
            items[-1].append(("\n\n" if number > previous + 1 else "\n" if is_new_line else " ") + line.strip())
        else:
            hint = "delete it, give it a number, or indent it to make it part of the result above"
            raise Sheet(file, []).refusal("bad-table", Place(Row(number, [line])), "this line has no number", hint)
        previous = number
    is_all_ones = {item[0] for item in items} == {"1"}  # Markdown counts these itself
    for position, item in enumerate(items, 1):
        item[:] = [str(position) if is_all_ones else item[0], "".join(item[1:])]
    if len(items) > 1 and all(re.search(rf"\s{_ends(item[0])[0] + len(items)}[.):]?\s", item[1]) for item in items):
        place, hint = Place(rows[-len(items)]), "put each result on a line of its own"
        raise Sheet(file, []).refusal("bad-table", place, "this list was copied from two columns side by side", hint)
    return Sheet(file, rows)


def _unnumbered(file: str, lines: list[tuple[int, str]]) -> Sheet:
    """One result a line, or a bullet."""
    bullets = [position for position, (_, line) in enumerate(lines) if _BULLET.match(line)]
    first = lines[0][1].strip() if lines else ""
    is_apart = len(lines) > 2 and lines[1][0] > lines[0][0] + 1 and lines[2][0] == lines[1][0] + 1
    is_title = is_apart or first.startswith("#") or first.endswith(":") or bool(re.search(r"(\(|^)\d*d\d+\)?$", first))
    start = bullets[0] if bullets else int(is_title)
    rows = [Row(number, [line]) for number, line in lines[:start]]
    for number, line in lines[start:]:
        if (bullet := _BULLET.match(line)) or not bullets:
            rows.append(Row(number, [str(len(rows) - start + 1), line[bullet.end() if bullet else 0 :].strip()]))
        else:
            rows[-1].cells[1] += " " + line.strip()
    return Sheet(file, rows)
