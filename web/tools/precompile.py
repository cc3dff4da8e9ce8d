"""Runs inside Pyodide at build time, and rewrites the archives in /pack as the page needs them.

The modules that start-up imports are compiled. Of the rest of the standard library, only those are kept that
some module of ours, or of our libraries, could come to import.
"""

import ast
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source, resolve_name, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED_HASH = (0b01).to_bytes(4, "little")
STANDARD_LIBRARY = Path("/pack/python_stdlib.zip")
NUMPY = Path("/numpy.zip")
# Modules mention these for what the page never does: terminals, processes, networks, tests and debugging.
NEVER_IMPORTED = {
    *("_pyrepl", "argparse", "code", "multiprocessing", "optparse", "rlcompleter", "webbrowser"),
    *("email", "ftplib", "http", "mimetypes", "netrc", "plistlib", "smtplib", "ssl", "xml"),
    *("doctest", "pdb", "pickletools", "pydoc", "tracemalloc", "unittest"),
    *("_pydatetime", "_pydecimal", "_pyio"),  # Pyodide has these in C
}


def members(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def write(archive: Path, files: dict[str, bytes], mode: str = "w") -> None:
    with ZipFile(archive, mode) as opened:  # type: ignore[call-overload]
        for name, content in files.items():
            # ZipInfo's fixed date keeps the runtime's hash the same from build to build.
            opened.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports_in(file: str, source: bytes) -> Iterator[str]:
    """Every name that might be a module, from import statements at any depth."""
    package = file.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{origin}.{alias.name}" for alias in node.names)


def needed_files(library: dict[str, bytes], wanted: list[str]) -> set[str]:
    """Those of these modules, of their packages, and of all that they import in turn."""
    files = {module_name(file): file for file in library if file.endswith(".py")}
    needed = set()
    while wanted:
        name = wanted.pop()
        if "." in name:
            wanted.append(name.rpartition(".")[0])
        is_ruled_out = name.partition(".")[0] in NEVER_IMPORTED and name not in sys.modules
        if name in files and files[name] not in needed and not is_ruled_out:
            needed.add(files[name])
            wanted += imports_in(files[name], library[files[name]])
    return needed


def compiled(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)  # without docstrings
    return MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


def compiled_wheel(files: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    for name, content in files.items():
        if name.startswith("slidewise/cli/"):
            continue
        if not name.endswith(".py"):
            yield name, content
        elif "/kernels/" in name:  # their source stays, to be compiled to WebAssembly
            yield name, content
            yield cache_from_source(name), compiled(name, content)
        else:
            yield f"{name}c", compiled(name, content)


def main() -> None:
    imported_at_start = set(sys.modules)
    wheels = {path: members(path) for path in Path("/pack").glob("*.whl")}
    wanted = list(sys.modules)
    for files in (*wheels.values(), members(Path("/numpy.whl"))):
        for name, content in files.items():
            if name.endswith(".py") and "/tests/" not in name and "/cli" not in name and "/f2py/" not in name:
                wanted += imports_in(name, content)

    library, slim = members(STANDARD_LIBRARY), {}
    wanted += [module_name(name) for name in library if name.startswith("encodings/")]  # they load by name
    for name in sorted(needed_files(library, wanted)):
        if module_name(name) in imported_at_start:
            slim[f"{name}c"] = compiled(name, library[name])
        else:
            slim[name] = library[name]
    write(STANDARD_LIBRARY, slim)

    for path, files in wheels.items():
        packed = dict(compiled_wheel(files))
        pictures = {name: packed.pop(name) for name in list(packed) if name.startswith("slidewise/pictures/")}
        write(path, packed)
        write(NUMPY, pictures, "a")  # only pictures need them, and so they go with NumPy


main()
