"""Runs inside Pyodide at build time: writes /numpy.zip, the wheel at /numpy.whl as the page needs it."""

import marshal
import re
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED_HASH = (0b01).to_bytes(4, "little")
# Tests, type stubs, and what serves only to build extensions.
UNWANTED = re.compile(r"/(tests|testing|f2py|include|_pyinstaller|_examples)/|_tests\.|\.(pyi|pxd|a)$")

with ZipFile("/numpy.whl") as wheel, ZipFile("/numpy.zip", "w") as slim:
    for name in wheel.namelist():
        if ".dist-info/" not in name and UNWANTED.search(name):
            continue
        path, content = name, wheel.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=2)
            path = f"{name}c"
            content = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(content) + marshal.dumps(code)
        slim.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)
