"""Hardpoint works when it is installed outside the checkout, from a wheel and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from support import REPO, read_entries, read_tree
from walkthrough import follow

OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]


def output(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    for name in ("compiler", "content", "schemas", "site_templates"):
        shutil.copytree(REPO / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore", *(path.name for path in REPO.glob("LICEN[CS]E*"))):
        shutil.copy(REPO / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Hardpoint"]):
        output(*git, *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """install(source) returns the command. The environment borrows the dependencies, but not the checkout."""
    home = tmp_path_factory.mktemp("venv")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    python = Path(paths["scripts"], "python")

    def run(source):
        shutil.rmtree(Path(paths["purelib"], "hardpoint"), ignore_errors=True)
        output(python, "-m", "pip", "install", "--ignore-installed", "--no-compile", *OFFLINE, source)
        library = output(python, "-c", "from hardpoint.library import LIBRARY; print(LIBRARY)", cwd=home)
        assert Path(library.strip()).is_relative_to(home.resolve())
        return Path(paths["scripts"], "hardpoint")

    return run


def preview(command, folder):
    """What `serve` prints, once its site has answered. The port is any free one, since tests run side by side."""
    with subprocess.Popen([command, "serve", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            line = server.stdout.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"Tuesday Night" in page.read()
        finally:
            server.terminate()
    return line.replace(address, "http://127.0.0.1:8000/")


def test_the_tutorial_from_a_wheel(tmp_path, clone, install):
    output(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", tmp_path, clone)
    command = install(next(tmp_path.glob("*.whl")))

    def run(folder, words):
        if words[:2] == ["pipx", "install"]:
            return ""  # the wheel stands for it
        return preview(command, folder) if words[1] == "serve" else output(command, *words[1:], cwd=folder)

    folder = follow("tutorial.md", tmp_path, run)
    assert output(command, "check", "--strict", cwd=folder).endswith("no problems.\n")
    entries, players, gm = read_entries(folder / "build"), read_tree(folder / "build"), read_tree(folder / "build-gm")
    assert entries["tuesday-night/enemy/rust-hound"]["fields"]["hp"] == 16
    assert entries["mecha-hack/enemy/labor-bot"]["fields"]["hd"] == 2
    assert players["pdf/mecha-hack.pdf"].startswith(b"%PDF") and "site/index.html" in players
    for secret in (b"Alpha Hound", b"whistle"):
        assert any(secret in data for data in gm.values()) and not any(secret in data for data in players.values())


def test_a_project_builds_from_a_git_url(project, clone, install):
    command = install(f"git+{clone.as_uri()}")
    mine = project({"content/demo/a.yaml": "enemies: [{name: Big Bot, extends: Labor Bot, hp: 9}]"}, "mecha-hack")
    output(command, "build", "--to", "site,json", "--strict", cwd=mine.root)
    assert read_entries(mine.root / "build")["demo/enemy/big-bot"]["fields"]["hd"] == 1
    assert (mine.root / "build/site/index.html").is_file()
