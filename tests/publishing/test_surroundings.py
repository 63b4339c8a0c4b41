"""The same bytes come out on any machine."""

import os
import shutil
import subprocess
import sys

from support import Project, read_tree

FILES = {
    "content/démo/pack.yaml": "name: Démo\nlicense: CC0-1.0\nrequires: [base]\n",
    "content/démo/règles et épées.yaml": "rules:\n  - {name: Épée, text: 'Voir [[Буря]].', tags: [a, b, c]}\n",
    "content/base/pack.yaml": "name: Base\nlicense: CC0-1.0\n",
    "content/base/a.yaml": "tables:\n  - {name: Буря, roll: d2, rows: [Ветер, Дождь]}\n",
}
UNDER_SPAWN = """
import multiprocessing, sys
from hardpoint import cli, workers
multiprocessing.set_start_method("spawn")
workers.CAN_FORK = False
sys.exit(cli.main())
"""


def build(folder, *start, **environment):
    command = [sys.executable, *start, "build", "--no-cache"]
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True)
    assert done.returncode == 0, done.stderr
    return read_tree(folder / "build")


def test_paths_locale_hash_order_and_spawn_make_no_difference(tmp_path):
    plain = Project(tmp_path / "plain", FILES).root
    odd = shutil.copytree(plain, tmp_path / "Mes jeux" / "鉄騎 [1] #é")
    usual = build(plain, "-m", "hardpoint", PYTHONHASHSEED="1")
    only_ascii = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    unusual = build(odd, "-c", UNDER_SPAWN, PYTHONHASHSEED="2", TZ="Asia/Tokyo", **only_ascii)
    assert "site/démo/rule/epee.html" in usual
    assert [name for name in usual.keys() | unusual.keys() if usual.get(name) != unusual.get(name)] == []
