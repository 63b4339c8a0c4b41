import os
from itertools import count

import pytest
from filelock import FileLock
from hypothesis import settings

from support import REPO, Project, hardpoint, read_entries

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HARDPOINT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def project(tmp_path):
    """project({"content/demo/a.yaml": "..."}, requires="mecha-hack") makes a Project."""
    numbers = count(1)
    return lambda files, requires=None: Project(tmp_path / f"project{next(numbers)}", files, requires)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """bundled("site,json") is a folder with those outputs of the bundled games, built once for the whole run."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def build(to):
        out = base / f"bundled-{to.replace(',', '-')}"
        with FileLock(f"{out}.lock"):
            if not out.exists():
                result = hardpoint(REPO, "build", "--to", to, "--out", out, "--strict")
                assert result.status == 0, result.err
        return out

    return build


@pytest.fixture(scope="session")
def bundled_entries(bundled):
    return read_entries(bundled("json"))
