import ast
import json
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest

from build import CACHE
from tests.support.puzzles import ROOT, SAMPLES

# A module may import from its own line and from those below it.
LAYERS = [
    {"__main__"},
    {"__init__", "api", "bridge", "cli", "contest"},
    {"records"},
    {"design", "coach", "formats"},
    {"verification"},
    {"search"},
    {"referee"},
    {"draft"},
    {"puzzle", "moves", "board"},
    {"errors", "limits", "words", "wasm"},
]


def test_imports_run_downwards():
    level = {name: depth for depth, names in enumerate(LAYERS) for name in names}
    package = ROOT / "pysrc" / "slidewise"
    for path in package.rglob("*.py"):
        parts = path.relative_to(package).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == len(parts):
                imported = (node.module or node.names[0].name).split(".")[0]
                assert level[imported] >= level[parts[0]], f"{path} imports {imported}"
                assert parts[0] != "wasm", f"{path} imports {imported}"


def built_wheel():
    (wheel,) = CACHE.glob("wheels/slidewise-*-py3-none-any.whl")
    return wheel


def test_the_wheel_is_pure_python():
    names = [name for name in ZipFile(built_wheel()).namelist() if ".dist-info/" not in name]
    assert [name for name in names if not name.endswith(".py")] == ["slidewise/py.typed"]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_a_working_command_outside_the_checkout(source, tmp_path):
    requirement = built_wheel() if source == "wheel" else f"git+{ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "bin/python",
        "install",
        "-q",
        "--no-compile",
    ]
    # Without its dependencies, this also shows that the plain engine steps in for wasmtime.
    subprocess.run([*install, *["--no-deps"] * (source == "git"), requirement], check=True)
    words = [tmp_path / "bin/slidewise", "solve", SAMPLES / "klotski.txt", "--json"]
    done = subprocess.run(
        words, cwd=tmp_path, env={**os.environ, "PATH": ""}, capture_output=True, check=True
    )
    assert json.loads(done.stdout)["length"] == 69
