"""A stranger's templates run no code and read no other files."""

import pytest

from hardpoint.pipeline import compile_project
from hardpoint.present.templates import Templates
from support import read_tree

RULES = {"content/demo/a.yaml": "rules: [{name: Wait, text: Do nothing.}]\n", "diary.txt": "privatewords"}


@pytest.mark.parametrize("name", ["demo/rule.html", "_entry/entry.html", "_site/layout.html"])
@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__[1].__subclasses__() }}",
        "{{ _.__globals__['re'] }}",
        "{{ cycler.__init__.__globals__.os.getcwd() }}",
        "{% include '../diary.txt' %}",
        "{% include 'demo/linked.txt' %}",
        "{{ 'x' * 10 ** 12 }}",
        "{{ 9 ** 999999999 }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% if %}",
    ],
)
def test_a_template_that_oversteps_is_reported_at_its_line(project, name, template):
    demo = project(RULES | {f"site_templates/{name}": f"\n{template}", "site_templates/demo/x.txt": ""})
    (demo.root / "site_templates/demo/linked.txt").symlink_to(demo.root / "diary.txt")
    result = demo.run("build", "--to", "site")
    assert result.status == 1
    assert f"site_templates/{name}:2:1: error[bad-template]" in result.err
    assert b"privatewords" not in b"".join(read_tree(demo.root / "build").values())


def test_a_template_of_any_name_is_sandboxed(project):
    demo = project(RULES | {"site_templates/_handbook/x.css": "", "site_templates/_site/x.js": ""})
    assert Templates(compile_project(demo.root).edition.project).environment.sandboxed
