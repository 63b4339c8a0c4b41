"""Reads one YAML file. A line with a known slip is mended in memory, so that one run reports the rest too."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from ruamel.yaml.error import MarkedYAMLError, YAMLError

from hardpoint.diagnostics import Diagnostic, Where, error
from hardpoint.load import files, slips
from hardpoint.load.events import TooMuch, build_tree
from hardpoint.load.source import Source

_MENDINGS = 50
_MENDED_CHARACTERS = 40_000_000  # read again in all, which bounds the time that a large broken file takes
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


class Document(NamedTuple):
    source: Source
    tree: Any  # None for an empty or unreadable file
    problems: list[Diagnostic]

    @property
    def where(self) -> Where:
        return Where(self.source)


def read_yaml(path: Path, project: Path, within: Path) -> Document:
    """`within` is the folder that the file must really be in."""
    name = files.display_name(path, project)
    text = files.read_text(path, name, within)
    if isinstance(text, Diagnostic):
        return Document(Source(name, path, ""), None, [text])
    return parse_yaml(Source(name, path, text))


def parse_yaml(source: Source) -> Document:
    problems = [*_control_characters(source), *slips.mend_odd_spaces(source)]
    for _ in range(min(_MENDINGS, 2 + _MENDED_CHARACTERS // (len(source.text) + 1))):
        try:
            tree, found = build_tree(source.text, source.pure)
        except TooMuch as refusal:
            problems.append(error("limit", source.span_at(refusal.offset), str(refusal)))
            break
        except (YAMLError, ValueError, AssertionError, OverflowError) as failure:
            if not _recover(source, failure, problems):
                break
        else:
            source.readable = not any(slip.code == "second-document" for slip in found)
            problems += filter(None, (slips.explain(slip, source) for slip in found))
            return Document(source, tree if source.readable else None, problems)
    return Document(source, None, problems)


def _control_characters(source: Source) -> list[Diagnostic]:
    problems = [
        error(
            "control-character",
            source.span_at(found.start()),
            f"there is an invisible control character (U+{ord(found[0]):04X}) here",
            "delete it; text copied from a PDF often has these in place of letters such as fi",
        )
        for found, _ in zip(_CONTROL.finditer(source.text), range(_MENDINGS), strict=False)
    ]
    if "\0" in source.text:
        source.mend("")
        return [error("not-utf8", problems[0].span, "this file is not saved as UTF-8", 'save it again as "UTF-8"')]
    if problems:
        source.mend(_CONTROL.sub(" ", source.text))
    return problems


def _recover(source: Source, failure: Exception, problems: list[Diagnostic]) -> bool:
    """Reports the failure, and says whether reading is worth another try."""
    marked = failure if isinstance(failure, MarkedYAMLError) else MarkedYAMLError(problem=str(failure))
    context = marked.context or ""
    span = source.span_at(min(marked.problem_mark.index, len(source.text)) if marked.problem_mark else 0)
    opened = source.span_at(marked.context_mark.index) if marked.context_mark else None
    lines = source.text.split("\n")
    place = (
        opened if opened and ("flow" in context or "scalar" in context) and "tab" not in str(marked.problem) else span
    )
    mending = slips.mend_line(place, lines[place.line - 1])
    # The C parser refuses some valid YAML, such as `{text: Why?}`, so the pure one has the last word.
    if not source.pure and (mending is None or re.search("flow|plain|alias|anchor", context)):
        source.pure = True
        return True
    problems.append(mending.problem if mending else slips.syntax_error(span, marked.problem or "", context, opened))
    if mending is None or mending.line is None or problems[-1] in problems[:-1]:
        return False
    lines[place.line - 1] = mending.line
    source.mend("\n".join(lines))
    source.pure = False
    return True
