import json
import subprocess

import pytest

from support import REPO, hardpoint, read_entries, read_tree

GAMES = sorted(path.parent.name for path in REPO.glob("content/*/pack.yaml"))


@pytest.mark.parametrize("game", [None, *GAMES])
def test_the_starter_builds_with_no_message(tmp_path, game):
    assert hardpoint(tmp_path, "init", "tuesday night", *(["--game", game] if game else [])).status == 0
    built = hardpoint(tmp_path / "tuesday night", "build", "--to", "json", "--strict")
    assert (built.status, built.err) == (0, "")
    packs = {ref.split("/")[0] for ref in read_entries(tmp_path / "tuesday night/build")}
    assert packs >= {"tuesday-night", game or "tuesday-night"}


@pytest.mark.parametrize("folder", ["mecha-hack", "2024", "No", "aux", "Щит", "###", "a: b, 'c'", "__NAME__"])
def test_any_folder_name_gives_a_working_pack(tmp_path, folder):
    assert hardpoint(tmp_path, "init", folder, "--game", "Mecha Hack").status == 0
    assert hardpoint(tmp_path / folder, "check").out.endswith("in 2 packs: no problems.\n")


def test_files_that_are_there_are_kept(tmp_path):
    (tmp_path / ".vscode").mkdir()
    (tmp_path / ".vscode/settings.json").write_text("{} // mine")
    (tmp_path / ".gitignore").write_bytes(b"/build/\r\n*.log")
    result = hardpoint(tmp_path, "init", ".")
    assert (tmp_path / ".vscode/settings.json").read_text() == "{} // mine"
    assert '"yaml.schemas"' in result.out
    assert (tmp_path / ".gitignore").read_bytes() == b"/build/\r\n*.log\r\n/build-gm/\r\n"


def test_a_project_only_gains_editor_help(project):
    mine = project({"content/demo/a.yaml": "rules: [{name: A}]"})
    before = read_tree(mine.root)
    assert mine.run("init", ".").status == 0
    after = read_tree(mine.root)
    assert {name: data for name, data in after.items() if name[0] != "."} == before
    assert all((mine.root / name).is_file() for name in json.loads(after[".vscode/settings.json"])["yaml.schemas"])
    assert mine.run("init", ".", "--game", "dsdn").status == 2
    assert read_tree(mine.root) == after


def test_a_game_from_a_library(tmp_path):
    hardpoint(tmp_path, "init", "club")
    assert hardpoint(tmp_path, "init", "ours", "--game", "club", "--library", "club").status == 0
    assert hardpoint(tmp_path / "ours", "new", "creature", "Eel").status == 0
    assert hardpoint(tmp_path / "ours", "check").out.endswith("in 2 packs: no problems.\n")


def test_an_unknown_game_leaves_nothing_behind(tmp_path):
    result = hardpoint(tmp_path, "init", "ours", "--game", "mecha-hak")
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert 'did you mean "mecha-hack"?' in result.err


def test_git_takes_neither_the_gms_edition_nor_secret_names(tmp_path):
    hardpoint(tmp_path, "init", ".")
    hardpoint(tmp_path, "build", "--to", "json", "--gm")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    listed = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=tmp_path, text=True).split()
    assert [name for name in listed if name.startswith(("build", ".hardpoint"))] == [".hardpoint/.gitignore"]
