"""Generates the TypeScript types of the worker's protocol from the signatures of its operations.

.venv/bin/python web/tools/protocol.py
"""

import json
from collections import abc
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from slidewise.core.board import Cell
from slidewise.core.moves import Metric
from slidewise.core.puzzle import Axis, PresetName
from slidewise.core.tiles import TileGoal
from slidewise.design.recipes import Family
from slidewise.drawing.film import Frame
from slidewise.errors import GridName
from slidewise.formats.exact.json_form import Rows
from slidewise.worker import OPERATIONS, Reply
from slidewise.worker.drawing import DrawingRecord
from slidewise.worker.pictures import Corners, PictureHints, Point, TileFormat
from slidewise.worker.playing import Effort
from slidewise.worker.reading import SourceRecord
from slidewise.worker.requests import BudgetRecord, Content, Extra

TARGET = Path(__file__).parents[1] / "src" / "model" / "python.generated.ts"
HEADER = "// Generated from pysrc/slidewise/worker by web/tools/protocol.py. Do not edit.\n"
PRIMITIVES: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}
# Python forgets the name of an alias, so those that the page uses are listed.
ALIASES: dict[str, object] = {
    "Axis": Axis,
    "Cell": Cell,
    "Content": Content,
    "Corners": Corners,
    "Extra": Extra,
    "Family": Family,
    "Frame": Frame,
    "GridName": GridName,
    "Metric": Metric,
    "Point": Point,
    "Reply": Reply,
    "Rows": Rows,
    "Rules": PresetName,
    "TileFormat": TileFormat,
    "TileGoal": TileGoal,
}
# Parts of requests, which the page also handles by themselves.
PARTS = (BudgetRecord, DrawingRecord, Effort, PictureHints, SourceRecord)


class Writer:
    """Spells Python types in TypeScript, and collects a declaration for each named one."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self._owners: dict[str, object] = {}

    def spell(self, kind: Any) -> str:
        for name, alias in ALIASES.items():
            if kind == alias:
                return name
        return self.spell_out(kind)

    def spell_out(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._interface(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, parts)))
        if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
            item = self.spell(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin is dict:
            return f"Record<{self.spell(parts[0])}, {self.spell(parts[1])}>"
        if hasattr(kind, "_fields"):  # JSON makes an array of a named tuple
            items = (f"{name}: {self.spell(each)}" for name, each in get_type_hints(kind).items())
            return f"[{', '.join(items)}]"
        return PRIMITIVES[kind]

    def _interface(self, kind: Any) -> str:
        name: str = kind.__name__.removesuffix("Record")
        if self._owners.setdefault(name, kind) != kind:
            raise TypeError(f"Two types would be called {name}.")
        optional = kind.__optional_keys__
        lines = [comment(kind.__doc__), f"export interface {name} {{\n"]
        for key, each in get_type_hints(kind, include_extras=True).items():
            value = get_args(each)[0] if get_origin(each) is NotRequired else each
            lines.append(f"  {key}{'?' if key in optional else ''}: {self.spell(value)};\n")
        self.declarations[name] = "".join(lines) + "}\n"
        return name


def comment(docstring: str | None) -> str:
    return f"/** {' '.join(docstring.split())} */\n" if docstring else ""


def request_and_result(operation: abc.Callable[[Any], Any]) -> tuple[object, object]:
    request, result = get_type_hints(operation).values()
    return request, get_args(result)[-1] if get_origin(result) is abc.Generator else result


def typescript() -> str:
    writer = Writer()
    aliases = [f"export type {name} = {writer.spell_out(kind)};\n" for name, kind in ALIASES.items()]
    for part in PARTS:
        writer.spell(part)
    operations = [
        f"  {name}: [{', '.join(map(writer.spell, request_and_result(operation)))}];\n"
        for name, operation in OPERATIONS.items()
    ]
    table = comment("For each operation: its request, then its result.")
    table += f"export interface Operations {{\n{''.join(operations)}}}\n"
    declarations = [text for _, text in sorted(writer.declarations.items())]
    return "\n".join([HEADER, table, "".join(aliases), *declarations])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
