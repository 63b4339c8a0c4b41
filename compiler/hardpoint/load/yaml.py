"""Reads one YAML file. A line with a known slip is mended in memory, so that one run reports the rest too."""

from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.diagnostics import Diagnostic, Where, error
from hardpoint.load import characters, files, syntax
from hardpoint.load.events import Slip, TooMuch, build_tree
from hardpoint.load.source import Source

_READINGS = 5  # each mends one slip on every line


class Document(NamedTuple):
    source: Source
    tree: Any  # None for an empty or unreadable file
    problems: list[Diagnostic]

    @property
    def where(self) -> Where:
        return Where(self.source)


def open_yaml(path: Path, project: Path, within: Path) -> Source | Document:
    """Its text, or else its problem. `within` is the folder that the file must really be in."""
    name = files.display_name(path, project)
    text = files.read_text(path, name, within)
    return Document(Source(name, path, ""), None, [text]) if isinstance(text, Diagnostic) else Source(name, path, text)


def read_yaml(path: Path, project: Path, within: Path) -> Document:
    opened = open_yaml(path, project, within)
    return parse_yaml(opened) if isinstance(opened, Source) else opened


def parse_yaml(source: Source) -> Document:
    problems = [*characters.mend_control_characters(source), *characters.mend_odd_spaces(source)]
    try:
        parsed = _parse_or_mend(source, problems)
        for readings_left in reversed(range(_READINGS)):
            if parsed is None or not _mend_slips(source, parsed[1], problems, readings_left > 0):
                break
            parsed = _parse_or_mend(source, problems)
    except TooMuch as refusal:
        return Document(source, None, [*problems, error("limit", source.span_at(refusal.offset), str(refusal))])
    if parsed is None or any(slip.code == "second-document" for slip in parsed[1]):
        return Document(source, None, problems)
    source.readable = True
    return Document(source, parsed[0], problems)


def _parse(source: Source) -> tuple[Any, list[Slip]] | syntax.Refusal:
    try:
        return build_tree(source.text, source.pure)
    except syntax.FAILURES as failure:
        refusal = syntax.refusal_of(failure, source.text)
    if source.pure or not refusal.may_be_valid:
        return refusal
    source.pure = True
    return _parse(source)


def _parse_or_mend(source: Source, problems: list[Diagnostic]) -> tuple[Any, list[Slip]] | None:
    if not isinstance(parsed := _parse(source), syntax.Refusal):
        return parsed
    if not syntax.mend_syntax(source, problems):
        return None
    source.pure = False
    if not isinstance(parsed := _parse(source), syntax.Refusal):
        return parsed
    problems.append(syntax.stray_title(source, parsed) or syntax.last_word(source, parsed))
    return None


def _mend_slips(source: Source, slips: list[Slip], problems: list[Diagnostic], may_mend: bool) -> bool:
    """Says whether the text has changed. Slips that have no mending wait for the last reading."""
    if not slips:
        return False
    from hardpoint.load.slips import Explainer

    explainer, changed = Explainer(source), dict[int, str]()
    mendings = [mending for slip in sorted(slips, key=lambda slip: slip.start) if (mending := explainer.explain(slip))]
    for mending in mendings if may_mend else ():
        if mending.lines and changed.keys().isdisjoint(mending.lines):
            changed |= mending.lines
            problems.append(mending.problem)
    if changed:
        source.mend("\n".join(changed.get(number, line) for number, line in enumerate(explainer.lines)))
    else:
        problems += (mending.problem for mending in mendings)
    return bool(changed)
