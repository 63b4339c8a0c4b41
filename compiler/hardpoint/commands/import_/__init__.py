"""`hardpoint import`"""

import io
import re
import sys
from argparse import Namespace
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from hardpoint import limits, report
from hardpoint.commands.authoring.emit import mapping_lines
from hardpoint.commands.authoring.workshop import UNSAVED, Trial, Workshop
from hardpoint.commands.console import print_problems, project_folder, shown_path
from hardpoint.commands.import_ import text as texts
from hardpoint.commands.import_.columns import Matcher
from hardpoint.commands.import_.entries import read_entries
from hardpoint.commands.import_.lists import read_list
from hardpoint.commands.import_.sheet import Place, Reading, Record, Row, Sheet
from hardpoint.commands.import_.tables import TableReader, starts_with_rolls
from hardpoint.commands.import_.workbook import read_workbook
from hardpoint.diagnostics import Diagnostic, Failure, UsageError, has_errors, in_order
from hardpoint.language.names import quoted


def run(args: Namespace) -> int:
    shop = Workshop(project_folder(), args.pack, args.kind)
    sheet, reading = _read(args, Matcher(shop.kind, args.column or []))
    entries = [cache(partial(mapping_lines, record.values)) for record in reading.records]
    trial = shop.attempt(entries) if entries else None
    problems = in_order(reading.problems + (_at_rows(trial, shop.kind.key, sheet, reading.records) if trial else []))
    if has_errors(problems):
        raise Failure(f"nothing was imported: {report.tally(problems)}", problems)
    if trial is None:
        raise Failure(f"{args.file} has no rows under its headings")
    print_problems(problems)
    for note in reading.notes:
        print("".join(filter(str.isprintable, note)), file=sys.stderr)
    if args.dry_run:
        print(trial.document.source.typed, end="")
        return 0
    added, kind = shop.add(entries, trial), shop.kind
    what = report.counted(len(entries), kind.title.lower(), kind.plural.lower())
    what = f"the {kind.title.lower()} {quoted(reading.records[0].values['name'])}" if len(entries) == 1 else what
    print(f"Imported {what} at {shown_path(added.path)}:{added.line}")
    return 0


def _read(args: Namespace, matcher: Matcher) -> tuple[Sheet, Reading]:
    """A sheet of tables, one in each row, is read like any other kind's. Otherwise the whole file is one table."""
    file, data, is_table = args.file, _bytes(args.file), matcher.kind.id == "table"
    if not is_table and (args.name or args.roll):
        raise UsageError("--name and --roll are only for --kind table")

    def lists_entries(rows: list[Row]) -> bool:
        return not is_table or any({("name",), ("rows",)} <= set(matcher.trails(row)) for row in rows[:50])

    if data.startswith(b"PK\3\4"):
        sheet = read_workbook(file, data, args.sheet, lambda rows: lists_entries(rows) and matcher.fit(rows) > 2)
    else:
        sheet = _split(file, _decoded(file, data), matcher, lists_entries)
    if not sheet.rows:
        raise Failure(f"{file} is empty")
    if lists_entries(sheet.rows):
        return sheet, read_entries(sheet, matcher, {"point": ".", "comma": ","}.get(args.decimal))
    if all(len(row.filled()) == 1 for row in sheet.rows):
        lines = {row.number: " ".join(row.filled()[0].split()) for row in sheet.rows}
        sheet = read_list(file, "\n".join(lines.get(number + 1, "") for number in range(max(lines))))
    return sheet, TableReader(sheet, args.name, args.roll).read()


def _split(file: str, text: str, matcher: Matcher, lists_entries: Callable[[list[Row]], bool]) -> Sheet:
    is_sheet = file.lower().endswith((".csv", ".tsv"))
    # A sheet's cells, in quotes, may hold Markdown tables of their own.
    if not (is_sheet and '"' in text) and (table := texts.markdown_table(file, text)):
        return table
    separator = texts.likeliest_separator(
        text, lambda rows: matcher.fit(rows) + 1000 if lists_entries(rows) else starts_with_rolls(rows)
    )
    if not is_sheet:
        rows = texts.separated(file, text, separator, strict=False).rows
        is_grid = sum(len(row.filled()) > 1 for row in rows) if separator == "\t" else starts_with_rolls(rows)
        if 2 * is_grid <= len(rows) and not lists_entries(rows):
            return read_list(file, text)
    return texts.separated(file, text, separator)


def _bytes(file: str) -> bytes:
    if file == "-":
        if sys.stdin.isatty():
            print("Paste it, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
        data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    elif Path(file).is_file():
        with open(file, "rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    else:
        raise UsageError(f"there is no file {file}")
    if len(data) > limits.FILE_BYTES:
        raise Failure(f"{file} is too large: a file may have {limits.FILE_BYTES >> 20} MB; split it in several")
    return data


def _decoded(file: str, data: bytes) -> str:
    advice = 'save it again as xlsx, as "CSV UTF-8", or as text with the encoding UTF-8'
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise Failure(f"{file} is neither an xlsx workbook nor UTF-8 text; {advice}")
    return re.sub(r"(?s)\A```\w*(\n.*)```\Z", r"\1", text.rstrip("\n"))  # as a chat or a forum shows it


def _at_rows(trial: Trial, key: str, sheet: Sheet, records: list[Record]) -> list[Diagnostic]:
    """The compiler's problems, moved from the YAML that was not written to the cells that it came from."""
    if not any(trial.problems) and not trial.elsewhere:
        return []
    top = trial.document.where.at(key)
    places: dict[int, Place] = {}
    for position, (record, problems) in enumerate(zip(records, trial.problems, strict=True)):
        for trail in sorted(record.places, key=len, reverse=True) if problems else [()]:
            places.setdefault(top.at(position, *trail).span(key=True).line, record.places[trail])
    lines = sorted(places)

    def place(line: int) -> Place:
        return places[lines[max(0, bisect_right(lines, line) - 1)]]

    def reworded(text: str) -> str:
        text = re.sub(rf"{UNSAVED}:(\d+)", lambda found: f"row {place(int(found[1])).row.number}", text)
        return re.sub(r"^add a line `(\S+): \.\.\.`(;.*)?", r'fill in a column headed "\1"', text)

    moved = [p._replace(message=reworded(p.message)) for p in trial.elsewhere]
    for problem in (problem for problems in trial.problems for problem in problems):
        at = place(problem.span.line)
        at = Place(at.row) if problem.code == "missing-field" else at
        found = sheet.problem(problem.code, at, reworded(problem.message), problem.hint and reworded(problem.hint))
        moved.append(found._replace(severity=problem.severity))
    return moved
