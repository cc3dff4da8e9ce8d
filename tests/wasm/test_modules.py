"""Programs of several files, compiled and interpreted."""

import pytest

from slidewise.wasm import binary
from slidewise.wasm.compiler import exported
from slidewise.wasm.expressions import CompileError
from slidewise.wasm.hosts import load
from slidewise.wasm.interpreter import Interpreted
from slidewise.wasm.modules import Program

FILES = {
    "shapes": """
from .machine import Record, field, mem
CORNERS = 3
SCALE = 2
class Point(Record):
    x = field()
    y = field()
class Shape(Point):
    corners = field(CORNERS * Point.SIZE)
    area = field()
def scaled(number): return SCALE * number
def area(shape): return scaled(mem[shape + Shape.area])
""",
    "main": """
from .shapes import Shape, area as area, scaled as enlarged
SIZE = Shape.SIZE
def scaled(number): return -number
def main(): return scaled(enlarged(SIZE))
""",
}


def written(folder, files):
    for name, source in files.items():
        (folder / f"{name}.py").write_text(source)
    return folder / "main.py"


def compiled(path, settings):
    return load(binary.module(dict(exported(Program(settings).file(path)))))()


@pytest.mark.parametrize("run", [compiled, Interpreted])
def test_each_module_has_its_own_names_and_a_setting_reaches_them_all(run, tmp_path):
    machine = run(written(tmp_path, FILES), {"CORNERS": 4})
    machine.put(100 + 2 + 4 * 2, 21)
    assert (machine.call("main"), machine.call("area", 100)) == (-22, 42)


def test_only_its_own_functions_and_those_that_it_names_twice_are_exported(tmp_path):
    assert Program({}).file(written(tmp_path, FILES)).exports == ["area", "scaled", "main"]


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ("from .main import run", "other.py, line 1: a circle of imports"),
        ("from .missing import half", "other.py, line 1: "),
        ("ONE = 1", "main.py, line 1: other.py has no `half`"),
        ("\ndef half(number): return number / 2", "other.py, line 2: `number / 2`"),
        ("from .machine import Record\nclass A(Record):\n    x = 1", "other.py, line 3: "),
        ("from .machine import Record\ndef half(number): return Record.x", "line 2: `Record.x` is not"),
    ],
)
def test_a_fault_names_its_file_and_line(other, words, tmp_path):
    files = {"main": "from .other import half\ndef run(): return half(4)", "other": other}
    with pytest.raises(CompileError) as raised:
        compiled(written(tmp_path, files), {})
    assert words in str(raised.value)
