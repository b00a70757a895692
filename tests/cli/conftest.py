"""Each test runs the built program in an empty folder of its own."""

import os
import sys

import pytest

from extended import build_in
from program import BUILD, ROOT

sys.path.insert(0, str(ROOT / "python"))


def pytest_configure(config):
    config.addinivalue_line("markers", "rebuilds: builds a copy of the project")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "extended_build" in item.fixturenames:
            item.add_marker("rebuilds")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{BUILD}:{os.environ['PATH']}")
    monkeypatch.setenv("CARDLAB_PYTHON", sys.executable)
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "python"))
    # For ranks on one machine, perhaps as root in a container.
    for name, value in {
        "OMPI_ALLOW_RUN_AS_ROOT": "1",
        "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
        "OMPI_MCA_rmaps_base_oversubscribe": "1",
        "OMPI_MCA_hwloc_base_binding_policy": "none",
        "OMPI_MCA_btl": "self,vader",
        "OMPI_MCA_oob_tcp_if_include": "lo",
        "PRTE_MCA_rmaps_default_mapping_policy": ":oversubscribe",
    }.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="session")
def extended_build(tmp_path_factory):
    return build_in(tmp_path_factory.mktemp("tree"))


@pytest.fixture
def extended(extended_build, in_empty_folder, monkeypatch):
    """Makes `cardlab` the build that has the manual's plug-ins and game."""
    monkeypatch.setenv("PATH", f"{extended_build}:{os.environ['PATH']}")
