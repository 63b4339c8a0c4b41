"""Decides which line an entry's fault is reported at."""

from collections.abc import Callable, Iterator

from hardpoint.diagnostics import Diagnostic, Fault, Where, warning
from hardpoint.language.names import did_you_mean, quoted
from hardpoint.model import Entry, Patch, locate
from hardpoint.resolve.examples import check_ids

WAIVABLE = ("unreachable-row", "missing-rating", "secret-link", "borrowed-text", "duplicate-row")


def report(
    entries: dict[str, Entry], faults: dict[str, list[Fault]], unpatched: Callable[[str], list[Fault]]
) -> Iterator[Diagnostic]:
    """`unpatched` gives the faults that an entry would have if there were no patches."""
    any_patch = any(entry.patches for entry in entries.values())
    for ref, found in faults.items():
        entry = entries[ref]
        inherited = {(f.code, f.message) for f in faults.get(entry.extends or "", ()) if f.severity == "error"}
        for fault in found:
            if (fault.code, fault.message) in inherited or (fault.severity == "warning" and fault.code in entry.waived):
                continue
            is_new = any_patch and (fault.code, fault.trail) not in [(f.code, f.trail) for f in unpatched(ref)]
            yield _diagnostic(entry, fault, _nearest_patch(entry, entries) if is_new else [])
    for entry in entries.values():
        yield from _unknown_waivers(entry) if entry.waived and not entry.kind.broken else ()


def _is_in(where: Where, outer: Where) -> bool:
    return where.source is outer.source and where.trail[: len(outer.trail)] == outer.trail


def _diagnostic(entry: Entry, fault: Fault, patches: list[Patch]) -> Diagnostic:
    where, message, hint = locate(entry.where, entry.origins, fault.trail), fault.message, fault.hint
    if message.startswith("it "):
        message = quoted(entry.name or entry.kind.title) + message[2:]
    if patches:
        where = where if any(_is_in(where, patch.where) for patch in patches) else _likeliest(patches).where
        message = f"with this patch, in {quoted(entry.name)}: {message}"
    elif not _is_in(where, entry.where) and not any(_is_in(where, patch.where) for patch in entry.patches):
        where = entry.where.at("extends")
    if fault.severity == "warning" and hint is None:
        hint = f"if this is on purpose, add `waive: {{{fault.code}: your reason}}`"
    elif fault.code in entry.waived:
        hint = "only a warning can be waived, and this is an error"
    return Diagnostic(fault.code, fault.severity, where.span(), message, hint)


def _likeliest(patches: list[Patch]) -> Patch:
    """The last one that changes more than words."""

    def changes_rules(patch: Patch) -> bool:
        return any(change.field and change.field.format != "markdown" for change in patch.changes)

    return next(filter(changes_rules, reversed(patches)), patches[-1])


def _nearest_patch(entry: Entry, entries: dict[str, Entry]) -> list[Patch]:
    """The patches on the entry or, failing that, on the nearest entry that it depends on."""
    seen, waiting = {entry.ref}, [entry]
    for current in waiting:
        if current.patches:
            return list(current.patches)
        for ref in (current.extends, *current.reads, *current.uses):
            if ref and ref not in seen:
                seen.add(ref)
                waiting.append(entries[ref])
    return []


def _unknown_waivers(entry: Entry) -> Iterator[Diagnostic]:
    fields = [field for field, _, _ in entry.kind.own.walk(entry.fields)]
    kinds = [entry.kind, *(kind for field in fields for kind in field.refs)]
    known = [*(id_ for kind in kinds for id_ in check_ids(kind.own)), *WAIVABLE]
    for id_ in entry.waived:
        if id_ not in known:
            span = locate(entry.where, entry.origins, ("waive", id_)).span(key=True)
            yield warning("unknown-check", span, f"there is no check {quoted(id_)} to waive", did_you_mean(id_, known))
