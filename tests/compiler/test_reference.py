import re

import pytest

from hardpoint.language.formula.functions import FUNCTIONS
from hardpoint.load.kinds import core_field
from hardpoint.load.schemas import FORM
from hardpoint.resolve.blame import WAIVABLE
from support import REPO


def page(name):
    return (REPO / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["format.md", "schemas.md"])
def test_the_examples_have_no_problems(project, name):
    files = {}
    for number, text in enumerate(re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)):
        path = re.match(r"# (\S+\.yaml)", text)
        files[path[1] if path else f"content/demo/{number}.yaml"] = text
    assert files
    assert project(files, requires="mecha-hack").problems() == []


def missing(names, text):
    code = " ".join(re.findall(r"`([^`\n]+)`", text))
    return [name for name in names if not re.search(rf"(?<![\w-]){name}(?![\w-])", code)]


def test_the_reference_names_every_field_keyword_and_function():
    fields = [name for part in ("entry", "pack", "patch", "settings") for name in core_field(part).properties]
    assert missing([*fields, *WAIVABLE], page("format.md")) == []
    assert missing([*(keyword for keyword in FORM if keyword.startswith("x-")), *FUNCTIONS], page("schemas.md")) == []
