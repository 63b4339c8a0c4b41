"""A build never loses a source, a user's file or the last good output."""

import errno
import json
import os
import subprocess
import sys

import pytest

from hardpoint.cache import checksum
from hardpoint.publish.record import RECORD
from support import read_tree

RULES = "content/demo/rules.yaml"
BEFORE = "rules:\n  - {name: Wait, text: Do nothing.}\n  - {name: Mothballs, text: An old rule.}\n"
AFTER = "rules:\n  - {name: Wait, text: Do less.}\n  - {name: Hurry, text: A new rule., chapter: Speed}\n"
OUTPUTS = "site,json"


@pytest.fixture
def demo(project):
    """Built once, and then edited."""
    demo = project({RULES: BEFORE})
    demo.out = demo.build(OUTPUTS)
    demo.before = read_tree(demo.out)
    demo.write({RULES: AFTER})
    return demo


@pytest.fixture
def fresh(project):
    return read_tree(project({RULES: AFTER}).build(OUTPUTS, "--no-cache"))


def test_bad_content_leaves_the_last_output_whole(demo):
    demo.write({RULES: AFTER + "  - {name: Oops, text: '[[Nowhere]]'}\n"})
    assert demo.run("build", "--to", OUTPUTS).status == 1
    assert read_tree(demo.out) == demo.before


def test_a_rebuild_keeps_the_users_files_and_the_outputs_not_named(demo, fresh):
    demo.write({"build/notes.txt": "Print two.", "build/site/CNAME": "example.org"})
    demo.build("site")
    assert (demo.out / "json/demo.json").read_bytes() == demo.before["json/demo.json"]
    demo.build(OUTPUTS)
    assert read_tree(demo.out) == fresh | {"notes.txt": b"Print two.", "site/CNAME": b"example.org"}


def test_a_users_file_is_not_replaced(demo):
    demo.write({"build/site/demo/rule/hurry.html": "Mine."})
    assert "hurry.html was not written by a build" in demo.run("build", "--to", OUTPUTS).err
    assert read_tree(demo.out) == demo.before | {"site/demo/rule/hurry.html": b"Mine."}


@pytest.mark.parametrize("out", [".", "..", "content", "content/demo/out"])
def test_a_folder_with_the_sources_is_refused(demo, out):
    result = demo.run("build", "--to", "json", "--out", out)
    assert (result.status, "holds the project's sources" in result.err) == (1, True)


def test_the_two_editions_never_share_a_folder(demo):
    assert "holds the players' edition" in demo.run("build", "--to", "json", "--gm", "--out", "build").err
    assert "holds the players' edition" in demo.run("build", "--to", "json", "--gm", "--out", "build/site/gm").err
    demo.build("json", "--gm")
    assert "holds the GM's edition" in demo.run("build", "--to", "json", "--out", "build-gm").err
    assert read_tree(demo.out) == demo.before


def test_a_full_disk_is_named_and_changes_nothing(demo, fresh, monkeypatch):
    really_open = os.open

    def no_space(path, flags, *args, **options):
        if flags & os.O_CREAT and str(path).endswith("demo.json"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return really_open(path, flags, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", no_space)
        result = demo.run("build", "--to", OUTPUTS)
    assert (result.status, "is full" in result.err) == (1, True)
    assert read_tree(demo.out) == demo.before
    assert read_tree(demo.build(OUTPUTS)) == fresh


def test_a_locked_handbook_is_named_and_changes_nothing(project, monkeypatch):
    demo = project({RULES: BEFORE})
    before = read_tree(demo.build("json,pdf"))
    demo.write({RULES: AFTER})
    really_open = os.open

    def as_on_windows(path, *args, **options):
        if str(path) == str(demo.root / "build/pdf/demo.pdf"):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return really_open(path, *args, **options)

    monkeypatch.setattr(os, "open", as_on_windows)
    result = demo.run("build", "--to", "json,pdf")
    assert result.status == 1
    assert "demo.pdf: Permission denied; if it is open in another program, close it" in result.err
    assert read_tree(demo.root / "build") == before


KILLED = """
import os, sys
from hardpoint import cli
left, replace = int(sys.argv[1]), os.replace
def replace_or_die(*paths):
    global left
    left -= 1
    if left < 0:
        os._exit(9)
    replace(*paths)
os.replace = replace_or_die
sys.exit(cli.run(sys.argv[2:]))
"""


@pytest.mark.parametrize("moves", [0, 1, 2, 4, 6])
def test_the_build_after_a_killed_one_is_right(demo, moves):
    killed = subprocess.run([sys.executable, "-c", KILLED, str(moves), "build", "--to", OUTPUTS], cwd=demo.root)
    assert killed.returncode == 9
    demo.write({RULES: BEFORE})
    assert read_tree(demo.build(OUTPUTS)) == demo.before


def test_builds_at_once_take_turns(demo, fresh):
    command = [sys.executable, "-m", "hardpoint", "build", "--to", OUTPUTS]
    builds = [subprocess.Popen(command, cwd=demo.root) for _ in range(3)]
    assert [build.wait() for build in builds] == [0, 0, 0]
    assert read_tree(demo.out) == fresh


def test_a_shipped_record_removes_nothing_beyond_the_output(demo, tmp_path):
    demo.write({"diary.txt": "Mine.", "build/site/mine.txt": "Mine too."})
    (demo.out / "site/away").symlink_to(demo.root)
    known = checksum(b"Mine.")
    paths = [
        "site/../../diary.txt",
        "../diary.txt",
        str(demo.root / "diary.txt"),
        "site/away/diary.txt",
        "site/mine.txt",
    ]
    record = json.loads((demo.out / RECORD).read_bytes())
    record["files"] |= dict.fromkeys(paths, known)
    demo.write({f"build/{RECORD}": json.dumps(record)})
    demo.build(OUTPUTS)
    assert (demo.root / "diary.txt").read_text() == "Mine."
    assert (demo.out / "site/mine.txt").read_text() == "Mine too."


@pytest.mark.parametrize("link", ["build", "build/json", "build/.hardpoint-new", "build/.hardpoint-lock"])
def test_a_shipped_link_leads_no_file_elsewhere(project, tmp_path, link):
    demo, elsewhere = project({RULES: BEFORE}), tmp_path / "elsewhere"
    (elsewhere / "inner").mkdir(parents=True)
    (elsewhere / "keep.txt").write_text("Mine.")
    (demo.root / link).parent.mkdir(exist_ok=True)
    (demo.root / link).symlink_to(elsewhere / "new" if "lock" in link else elsewhere)
    result = demo.run("build", "--to", "json")
    assert result.status == 0 or "is a link to somewhere else" in result.err
    assert read_tree(elsewhere) == {"keep.txt": b"Mine."}
