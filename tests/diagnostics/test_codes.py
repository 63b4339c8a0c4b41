"""Each code has a project that gives it and the same project put right. docs/diagnostics.md is made from them."""

import ast
import difflib
import re
from pathlib import Path

from support import REPO
from transcripts import REFRESH, each_case, read

FIXTURES = Path(__file__).parent / "cases" / "codes.txt"
PAGE = REPO / "docs" / "diagnostics.md"
_MAKES_ONE = re.compile(r"(?<![a-z])(error|warning|Fault|Diagnostic|refuse|problem|failure|quote)\b")
_MESSAGE = re.compile(r"^\S+:\d+:\d+: (?:error|warning)\[.*\n(?:  .*\n)*", re.MULTILINE)
INTRODUCTION = """\
# Messages

`hardpoint check` reports every problem that it finds, each with its place, a code and, where there is one, a hint.
An error stops the build. A warning does not, except with `--strict`. Some warnings can be silenced for one entry with
[`waive`](format.md#waiving-a-warning). A game's own checks use their own ids as codes.

Below, each code has an example and the change that fixes it. `⟦…⟧` stands for a character that cannot be seen.
This page is made from `tests/diagnostics/cases/codes.txt` by `REFRESH=1 pytest tests/diagnostics`.
"""


def run(case, root, fixed=False):
    project = case.project(root, fixed)
    if "content/demo/pack.yaml" in case.fixes.keys() - case.files.keys() and not fixed:
        (root / "content/demo/pack.yaml").unlink()
    result = project.run(*case.heading.split()[1:])
    return result.status, "".join(_MESSAGE.findall(result.out + result.err))


@each_case([FIXTURES])
def test_fixture_gives_its_code_alone(case, tmp_path):
    status, said = run(case, tmp_path)
    case.expect(said)
    assert re.findall(r": (error|warning)\[(.*?)\]: ", said) == [("error" if status else "warning", case.name)]


@each_case([FIXTURES])
def test_fix_leaves_no_message(case, tmp_path):
    assert run(case, tmp_path, fixed=True) == (0, "")


def codes_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(maker, [ast.Constant(str(code)), _, *_]) if _MAKES_ONE.search(ast.unparse(maker)):
                yield from re.findall(r"^[a-z][a-z0-9-]+$", code)


def test_every_code_has_a_fixture():
    used = {code for path in (REPO / "compiler").rglob("*.py") for code in codes_in(path)}
    assert sorted(used) == [case.name for case in read(FIXTURES)]


def section(case):
    """Every file of the example, with the fix marked in it."""
    lines = []
    for heading in dict.fromkeys([*case.files, *case.fixes]):
        before = case.files.get(heading, "")
        compared = difflib.ndiff(before.splitlines(), case.fixes.get(heading, before).splitlines())
        lines += [f"# {heading}", *(line for line in compared if line[0] != "?")]
    command, example = f"$ hardpoint {case.heading.removeprefix('result ')}", "\n".join(lines)
    said = case.sections[case.heading]
    return f"\n## {case.name}\n\n{case.comment}\n```text\n{command}\n{said}```\n\n```diff\n{example}\n```\n"


def test_the_page_is_up_to_date():
    page = INTRODUCTION + "".join(map(section, read(FIXTURES)))
    if REFRESH:
        PAGE.write_text(page, "utf-8")
    assert PAGE.read_text("utf-8") == page
