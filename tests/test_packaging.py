import ast
import json
import os
import re
import subprocess
import sys
from zipfile import ZipFile

import pytest

from build import CACHE
from tests.support.puzzles import ROOT, SAMPLES


def documented_layers(folder):
    table = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").partition(f"| In `{folder}`")[2]
    rows = [line.split("|")[1] for line in table.partition("\n\n")[0].splitlines()[2:]]
    return [name for row in rows for name in re.findall(r"`(\w+)", row)]


def imported_by(path, depth):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level == depth:
            yield from [node.module.split(".")[0]] if node.module else (each.name for each in node.names)
        elif isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            assert not re.search(r"\bslidewise\b", ast.unparse(node)), f"{path} has an absolute import"


def test_imports_run_in_the_documented_order():
    order, package = ["__main__", "__init__", *documented_layers("pysrc/slidewise")], ROOT / "pysrc/slidewise"
    modules = {path: path.relative_to(package).with_suffix("").parts for path in package.rglob("*.py")}
    assert sorted(order) == sorted({parts[0] for parts in modules.values()})
    for path, parts in modules.items():
        for imported in imported_by(path, len(parts)):
            is_excused = (parts, imported) == (("core", "drawable"), "service")
            assert is_excused or order.index(imported) > order.index(parts[0]), f"{path} imports {imported}"


def test_the_pages_imports_run_in_the_documented_order():
    order, source = documented_layers("web/src"), (ROOT / "web/src").resolve()

    def layer(path):
        return path.resolve().relative_to(source).parts[0].partition(".")[0]

    assert sorted(order) == sorted(map(layer, source.iterdir()))
    for path in source.rglob("*.ts*"):
        for name in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', path.read_text(encoding="utf-8")):
            if (imported := (path.parent / name).resolve()).is_relative_to(source):
                assert order.index(layer(imported)) >= order.index(layer(path)), f"{path} imports {name}"


def test_exact_readers_do_not_import_the_guesser():
    for path in (ROOT / "pysrc/slidewise/formats").rglob("*.py"):
        imports = [
            each for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.ImportFrom)
        ]
        guesses = any(re.search(r"\bguess\b", ast.unparse(each)) for each in imports)
        assert not guesses or path.name == "choose.py", path


def test_the_guesser_and_the_decoder_are_loaded_only_when_needed():
    code = "import slidewise.cli.arguments, sys; slidewise.read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, "XX./..."], text=True).split()
    assert "slidewise.formats.exact" in loaded and not {"slidewise.formats.guess", "chardet"} & set(loaded)


def built_wheel():
    (wheel,) = CACHE.glob("wheels/slidewise-*-py3-none-any.whl")
    return wheel


def test_the_wheel_is_pure_python():
    names = [name for name in ZipFile(built_wheel()).namelist() if ".dist-info/" not in name]
    assert [name for name in names if not name.endswith((".py", "/weights.json"))] == ["slidewise/py.typed"]


def committed(folder):
    """A repository of the working tree as it stands, which HEAD may not be."""
    git = [
        "git",
        "--git-dir",
        folder / ".git",
        "--work-tree",
        ROOT,
        "-c",
        "user.name=T",
        "-c",
        "user.email=t@t",
    ]
    subprocess.run(["git", "init", "-q", folder], check=True)
    for words in (["add", "--all"], ["commit", "-qm", "The working tree", "--no-gpg-sign", "--no-verify"]):
        subprocess.run([*git, *words], cwd=ROOT, check=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_a_working_command_outside_the_checkout(source, tmp_path):
    requirement = built_wheel() if source == "wheel" else f"git+{committed(tmp_path / 'clone').as_uri()}"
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
    # Without most of its dependencies, this also shows that the plain engine steps in for wasmtime.
    least = ["--no-deps", "chardet"] * (source == "git")
    subprocess.run([*install, *least, requirement], check=True)
    words = [tmp_path / "bin/slidewise", "solve", SAMPLES / "klotski.txt", "--json"]
    done = subprocess.run(
        words, cwd=tmp_path, env={**os.environ, "PATH": ""}, capture_output=True, check=True
    )
    assert json.loads(done.stdout)["length"] == 69
