"""CSV: a sheet for each kind in each pack, which `import` reads back, and one for each table to read."""

import csv
import io
from collections.abc import Iterable
from functools import partial

from hardpoint.language.names import file_stem
from hardpoint.load.cells import split_long
from hardpoint.model import Entry, Kind, Pack
from hardpoint.outputs.bundle import Namer, bundle
from hardpoint.outputs.csv.sheets import Addresses, kind_sheet, table_sheet
from hardpoint.outputs.plan import Batch, Download, Job, Plan
from hardpoint.present.rows import row_writers
from hardpoint.workers import shared_map

_TABLES = "tables"


def plan(job: Job) -> Plan:
    kinds: dict[Pack, dict[Kind, list[Entry]]] = {}
    for entry in job.edition.entries.values():
        kinds.setdefault(entry.pack, {}).setdefault(entry.kind, []).append(entry)
    addresses, tables = Addresses(job.edition), _table_files(job)
    batches, downloads = [], []
    for pack, lists in kinds.items():
        game = job.edition.game_of(pack)
        batches.append(bundle("csv", file_stem(pack.id), _files(job, lists, addresses, tables)))
        downloads.append(Download(game.pack.id, "Spreadsheets (CSV)", f"csv/{file_stem(pack.id)}.zip"))
    return Plan(batches, tuple(downloads))


def _table_files(job: Job) -> dict[Entry, bytes]:
    """Made at once and on every core, since a pack's batch has only one, and long tables would keep it busy alone."""
    writers = row_writers(job.presenter)
    files = shared_map(lambda entry: _file(table_sheet(entry, writers[entry])), list(writers))
    return dict(zip(writers, files, strict=True))


def _files(job: Job, lists: dict[Kind, list[Entry]], addresses: Addresses, tables: dict[Entry, bytes]) -> Batch:
    def sheet(entries: list[Entry]) -> bytes:
        return _file(line for row in kind_sheet(job.edition, entries, addresses) for line in split_long(row))

    files: Batch = {f"{file_stem(kind.key)}.csv": partial(sheet, entries) for kind, entries in lists.items()}
    own, namer = (entry for entries in lists.values() for entry in entries if entry.table), Namer()
    return files | {f"{_TABLES}/{namer.take(file_stem(e.id))}.csv": partial(bytes, tables[e]) for e in own}


def _file(rows: Iterable[list[str]]) -> bytes:
    """Without the byte order mark, Excel does not read it as UTF-8."""
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue().encode("utf-8-sig")
