import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import pytest
from filelock import FileLock, Timeout

from hardpoint import limits
from hardpoint.outputs import pdf
from hardpoint.outputs.pdf import press

RULES = """\
rules:
  - {{name: First, text: "See [[Last]]. {more}"}}
  - {{name: Last, chapter: End, image: dot.svg, text: "marker Back to [[First]]."}}
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">
<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
<rect width="90" height="40" fill="url(#g)" opacity="0.5"/><text y="20" font-family="Courier">drawn</text></svg>"""


@pytest.fixture
def small(project):
    return project({"content/demo/a.yaml": RULES.format(more=""), "content/demo/dot.svg": SVG})


@pytest.fixture
def asked(monkeypatch):
    """What workers are asked to do."""
    requests, ask = [], press._Worker.ask
    monkeypatch.setattr(press._Worker, "ask", lambda *given: requests.append(given[2]) or ask(*given))
    return requests


def shim(tmp_path, monkeypatch, code):
    """Workers import this in WeasyPrint's place."""
    (tmp_path / "shim").mkdir()
    (tmp_path / "shim/weasyprint.py").write_text(code)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "shim"), prepend=os.pathsep)


def test_an_edit_sets_one_entry_and_moves_every_number(small, asked, read, tmp_path, monkeypatch):
    before = read(small.build("pdf") / "pdf/demo.pdf")
    first_page = before.find("marker")[0][0]
    assert "drawn" in before.text
    asked.clear()
    small.write({"content/demo/a.yaml": RULES.format(more="Back to it. " * 1400)})
    book = read(small.build("pdf") / "pdf/demo.pdf")
    assert ["Back to it" in request[2].html for request in asked if request[0] == "strip"] == [True]
    page = book.find("marker")[0][0]
    assert page > first_page
    assert f"See Last (p. {page})." in book.text
    assert f"Last {page}" in book.pages[2]
    assert f"Last, {page}" in book.section("index")
    monkeypatch.setattr(press, "_LONG", 10)
    assert "Laying out Demo: " in small.run("build", "--to", "pdf", "--no-cache", "--out", tmp_path / "fresh").err
    assert (tmp_path / "fresh/pdf/demo.pdf").read_bytes() == book.path.read_bytes()


def test_no_change_starts_no_worker(small, monkeypatch, tmp_path):
    first = (small.build("pdf") / "pdf/demo.pdf").read_bytes()
    monkeypatch.delattr(press, "_Worker")
    small.build("pdf", "--out", tmp_path / "again")
    assert (tmp_path / "again/pdf/demo.pdf").read_bytes() == first


def test_a_large_book_waits_on_disk_and_leaves_nothing_there(small, monkeypatch, tmp_path):
    held = (small.build("pdf") / "pdf/demo.pdf").read_bytes()
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(pdf, "_LARGEST_KEPT", 0)
    monkeypatch.setattr(pdf, "tool_stamp", lambda: "bind it again")
    small.build("pdf", "--out", tmp_path / "large")
    assert (tmp_path / "large/pdf/demo.pdf").read_bytes() == held
    gc.collect()
    assert not list(scratch.iterdir())


def test_a_changed_picture_is_printed(small, read):
    small.build("pdf")
    small.write({"content/demo/dot.svg": SVG.replace("drawn", "redone")})
    assert "redone" in read(small.build("pdf") / "pdf/demo.pdf").text


def test_without_pango_the_other_outputs_are_written(small, tmp_path, monkeypatch):
    shim(tmp_path, monkeypatch, "print('advice')\nraise OSError('cannot load library libpango')")
    result = small.run("build", "--to", "pdf,json", "--no-cache")
    assert result.status == 1
    assert "needs the Pango library" in result.err
    assert press._INSTALL[sys.platform] in result.err
    assert (small.root / "build/json/demo.json").exists()
    assert not (small.root / "build/pdf").exists()


def test_a_layout_that_hangs_is_stopped(small, tmp_path, monkeypatch):
    shim(tmp_path, monkeypatch, "import time\ntime.sleep(600)")
    monkeypatch.setattr(limits, "LAYOUT_SECONDS", 0.5)
    result = small.run("build", "--to", "pdf", "--no-cache")
    assert result.status == 1
    assert "error[not-printed]" in result.err
    assert "took more than 0.5 seconds" in result.err


def test_workers_die_with_the_build(small, tmp_path, monkeypatch):
    lock, started = tmp_path / "held.lock", tmp_path / "started"
    code = f"import filelock\nwith filelock.FileLock({str(lock)!r}):\n open({str(started)!r}, 'w')\n while True: pass"
    shim(tmp_path, monkeypatch, code)
    build = subprocess.Popen([sys.executable, "-m", "hardpoint", "build", "--to", "pdf", "--no-cache"], cwd=small.root)
    while not started.exists() and build.poll() is None:
        time.sleep(0.05)
    assert not is_free(lock, 0)
    build.kill()
    build.wait()
    assert is_free(lock, 30)


def is_free(lock, wait):
    with suppress(Timeout), FileLock(lock, timeout=wait):
        return True
    return False


def test_a_module_in_the_project_is_not_run(small):
    small.write({"weasyprint.py": "open('ran', 'w')"})
    small.build("pdf", "--no-cache")
    assert not (small.root / "ran").exists()
