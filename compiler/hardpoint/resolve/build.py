"""The steps from a pack's text to finished entries, in order.

An entry with no problem comes out the same whoever finishes it, so it may be taken from the last run or from another
process. Where an error is reported can depend on the order, so then this process finishes them all.
"""

from functools import partial

from hardpoint.checks.circles import check_embeds, check_then
from hardpoint.diagnostics import Diagnostic, has_errors
from hardpoint.load.content import Content
from hardpoint.load.memory import Memory
from hardpoint.model import Entry, Project
from hardpoint.resolve.attempt import Attempt
from hardpoint.resolve.index import Index
from hardpoint.resolve.kept import Kept
from hardpoint.resolve.patch import find_targets
from hardpoint.resolve.records import Record, record_of, restore
from hardpoint.workers import shared_map

_WORTH_SHARING = 250  # entries
_AT_A_TIME = 25


class _HasErrors(Exception):
    pass


def resolve(
    project: Project, content: Content, problems: list[Diagnostic], memory: Memory | None = None
) -> dict[str, Entry]:
    """Every entry by its ref, secrets too, in reading order."""
    index, memory = Index(content, problems), memory or Memory()
    patches = find_targets(content.items, index, problems)
    kept, attempt = Kept(project, content, index, memory), Attempt(project, index, patches)
    try:
        records = {} if has_errors(problems) else _take_shortcuts(attempt, kept, memory)
        is_short = bool(attempt.entries)
        entries, found = attempt.complete()
        if is_short and has_errors(found):
            raise _HasErrors
    except _HasErrors:
        records, attempt = {}, Attempt(project, index, patches)
        entries, found = attempt.complete()
    problems += (*found, *check_embeds(entries), *check_then(entries))
    if memory.cache.is_on and not has_errors(problems):
        kept.keep(entries, records | _records(attempt, [ref for ref in entries if ref not in records]))
    return entries


def _take_shortcuts(attempt: Attempt, kept: Kept, memory: Memory) -> dict[str, Record]:
    index, records = attempt.index, kept.recall()
    rest = [ref for ref in index.drafts if ref not in records]
    if len(rest) >= _WORTH_SHARING:
        shares = [rest[start : start + _AT_A_TIME] for start in range(0, len(rest), _AT_A_TIME)]
        for found in shared_map(partial(_finish, attempt), shares, memory.do_chore):
            records |= found
    elif records:
        records |= _finish(attempt, rest)
    for ref, record in records.items():
        if ref not in attempt.entries:
            attempt.entries[ref] = restore(record, index.drafts[ref], index.sources)
    return records


def _finish(attempt: Attempt, refs: list[str]) -> dict[str, Record]:
    faults = [fault for ref in refs for fault in attempt.finish(ref)]
    if has_errors(attempt.problems) or any(fault.severity == "error" for fault in faults):
        raise _HasErrors
    return _records(attempt, refs)


def _records(attempt: Attempt, refs: list[str]) -> dict[str, Record]:
    """An entry that draws a warning has none, so that it draws it again."""
    warned = {problem.span.file for problem in attempt.problems}
    clean = (attempt.entries[ref] for ref in refs if ref not in attempt.faults)
    made = ((e.ref, record_of(e, attempt.index.sources)) for e in clean if e.where.source.name not in warned)
    return {ref: record for ref, record in made if record}
