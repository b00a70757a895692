"""Installing. scripts/check-install tries the ways that take a whole build."""

import os
import re
import shutil
import signal
import sys
from pathlib import Path

import pytest

from program import BUILD, ROOT, run, saved


@pytest.fixture(autouse=True)
def environment(in_empty_folder, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    monkeypatch.delenv("CARDLAB_PYTHON")
    run(f"{sys.executable} -m venv --system-site-packages --without-pip env")


def pip_install(code=0, **variables):
    """Installs a copy of the source, with the build tools of scripts/wheel-tools."""
    for name in ("python", "docs", "src", "data", "scripts"):
        shutil.copytree(ROOT / name, f"checkout/{name}")
    for name in ("pyproject.toml", "CMakeLists.txt"):
        shutil.copy(ROOT / name, "checkout")
    tools = Path(run(str(ROOT / "scripts/wheel-tools")).stdout.strip())
    variables["PYTHONPATH"] = str(next(tools.glob("lib/*/site-packages")))
    variables["PATH"] = f"{os.environ['PATH']}:{tools}/bin"
    command = "env/bin/python -m pip install --no-index --no-build-isolation ./checkout"
    done = run(command, code, env=os.environ | variables)
    shutil.rmtree("checkout")
    return done


def assert_package_works():
    code = "import cardlab as c; c.uno(games=9, out='r'); print(c.__file__, c.__version__)"
    path, version = run(f'env/bin/python -c "{code}"').stdout.split()
    assert Path(path).is_relative_to(Path("env").resolve())
    assert Path(path).with_name("py.typed").exists()
    assert version == saved("r")["version"]
    assert "report.html" in run("env/bin/cardlab-plot r --format html").stdout


def test_the_package_that_cmake_installs_finds_its_program(monkeypatch):
    run(f"cmake --install {BUILD} --prefix env")
    monkeypatch.setenv("PATH", "/usr/bin")
    assert_package_works()


def test_the_python_package_installs_alone_and_leaves_the_program_on_path():
    pip_install(CARDLAB_PYTHON_ONLY="1", CXX="false")
    assert not Path("env/bin/cardlab").exists()
    assert_package_works()


def test_the_package_and_its_launcher_find_the_program_inside_it(monkeypatch):
    pip_install(CARDLAB_PYTHON_ONLY="1")
    inside = next(Path("env").glob("lib/*/site-packages/cardlab")) / "bin/cardlab"
    inside.parent.mkdir()
    shutil.copy(BUILD / "cardlab", inside)
    monkeypatch.setenv("PATH", "/usr/bin")
    assert_package_works()

    inside.write_text('#!/bin/sh\necho "$CARDLAB_PYTHON" "$2"; grep SigIgn /proc/$$/status\n')
    launched = run(f"env/bin/python {ROOT}/scripts/launcher.py one 'two words'").stdout
    assert launched.startswith(f"{Path('env/bin/python').absolute()} two words\n")
    ignored = int(launched.split()[-1], 16)
    assert not any(ignored >> (number - 1) & 1 for number in (signal.SIGPIPE, signal.SIGXFSZ))


def test_pip_names_every_missing_package():
    Path("empty").mkdir()
    hidden = ["PACKAGE", "INCLUDE", "LIBRARY"]
    flags = [f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in hidden]
    flags.append(f"-DCMAKE_FIND_ROOT_PATH={Path('empty').resolve()}")
    done = pip_install(1, CMAKE_ARGS=" ".join(flags))
    message = done.stdout + done.stderr
    group = re.search(r'\[build\]="(.*?)"', (ROOT / "scripts/install-packages").read_text(), re.S)
    libraries = set(group[1].split()) - {"g++", "make", "cmake"}
    assert set(re.search("sudo apt install (.*)", message)[1].split()) == libraries
    assert "CARDLAB_PYTHON_ONLY=1" in message
