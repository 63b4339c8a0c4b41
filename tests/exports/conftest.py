import pytest

from exports.readers import Foundry
from exports.sample import EXPORTS, FILES
from support import Project


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("sample"), FILES)


@pytest.fixture(scope="session")
def players(sample):
    return sample.build(EXPORTS)


@pytest.fixture(scope="session")
def gm(sample):
    return sample.build(EXPORTS, "--gm")


@pytest.fixture(scope="session")
def games(bundled):
    return bundled(EXPORTS)


@pytest.fixture(scope="session")
def module(players):
    return Foundry(players / "foundry/hardpoint-demo")


@pytest.fixture(scope="session")
def gm_module(gm):
    return Foundry(gm / "foundry/hardpoint-demo")
