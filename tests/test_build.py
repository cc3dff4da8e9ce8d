"""Setting up, serving and publishing: build.py and the files around it."""

import json
import re
import shutil
import socket
import subprocess
import sys
from zipfile import ZipFile

import pytest

import build
from build import DIST, ROOT


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A checkout on a pretended machine, where commands are only recorded."""

    class Machine:
        node = "v22.12.0 linux x64"
        python = venv_python = "cpython-311 linux-x86_64"

        def output_of(self, program, *_):
            return {"node": self.node, sys.executable: self.python, build.PYTHON: self.venv_python}[program]

        def run(self, *command, **_):
            program = next(word for word in command if word in ("npm", "venv", "pip"))
            if program not in self.ran:
                self.ran.append(program)
            if "--clear" in command:
                (build.VENV / ".stamp").unlink(missing_ok=True)
                self.venv_python = self.python
            return True

        def install(self):
            self.ran = []
            build.install(for_tests=True)
            return self.ran

    for name in ("package.json", "package-lock.json", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("node_modules", ".venv"):
        (tmp_path / name).mkdir()
    machine = Machine()
    monkeypatch.setattr(build, "ROOT", tmp_path)
    monkeypatch.setattr(build, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(build, "PYTHON", tmp_path / ".venv/python")
    monkeypatch.setattr(build, "output_of", machine.output_of)
    monkeypatch.setattr(build, "run", machine.run)
    return machine


@pytest.mark.parametrize("version", ["v18.20.4", "v20.18.3", "v21.7.3", "v22.11.0", ""])
def test_an_unfit_node_is_named_before_anything_is_installed(machine, version):
    machine.node = version and f"{version} linux x64"
    with pytest.raises(SystemExit) as refusal:
        machine.install()
    assert build.node_range() in str(refusal.value) and (version or "PATH") in str(refusal.value)
    assert machine.ran == []


def test_the_node_range_is_what_the_tools_need_and_what_the_readme_says():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    needs = {
        package.get("engines", {}).get("node", "*")
        for name, package in packages.items()
        if name and not package.get("optional")
    }
    versions = [f"{major}.{minor}.0" for major in range(16, 31) for minor in range(25)]
    script = """const [versions, ranges] = JSON.parse(process.argv[1]);
      versions.filter((each) => ranges.every((range) => require("semver").satisfies(each, range))).join()"""
    fit = subprocess.check_output(
        ["node", "-p", script, json.dumps([versions, [*needs]])], cwd=ROOT, text=True
    )
    assert [each for each in versions if build.in_range(each, build.node_range())] == fit.strip().split(",")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(f"{least}+" in readme for least in re.findall(r"(\d+\.\d+)\.\d+", build.node_range()))


@pytest.mark.parametrize(
    ("part", "value", "redone"),
    [
        ("node", "v24.1.0 linux x64", ["npm"]),
        ("node", "v22.12.0 win32 x64", ["npm"]),
        ("node", "v22.12.0 linux arm64", ["npm"]),
        ("python", "cpython-313 linux-x86_64", ["venv", "pip"]),
        ("venv_python", "", ["venv", "pip"]),
    ],
)
def test_another_node_or_python_installs_again(machine, part, value, redone):
    assert sorted(machine.install()) == ["npm", "pip"]
    setattr(machine, part, value)
    assert machine.install() == redone
    assert machine.install() == []


def test_the_usual_port_is_one_that_other_projects_leave_alone(monkeypatch):
    monkeypatch.delenv("PORT", raising=False)
    # Development servers keep below this range, and the system hands out ports above it.
    assert 10_000 < build.wanted_port() < 32_768
    assert f"port {build.wanted_port()}," in (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["http", "-1", "65536"])
def test_a_bad_port_is_named(monkeypatch, text):
    monkeypatch.setenv("PORT", text)
    with pytest.raises(SystemExit, match=f"PORT must be .* not {text}"):
        build.wanted_port()


@pytest.mark.parametrize(("system", "reuses"), [("win32", False), ("linux", True)])
def test_windows_is_not_asked_to_share_a_port(monkeypatch, system, reuses):
    monkeypatch.setattr(sys, "platform", system)
    with build.open_server(0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


@pytest.mark.parametrize(("family", "address"), [(socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1")])
def test_a_port_is_used_only_when_it_is_free(family, address):
    try:
        other = socket.create_server((address, 0), family=family)
    except OSError:
        pytest.skip(f"This machine has no {address}")
    port = other.getsockname()[1]
    with other, build.open_server(port) as server:
        assert server.server_port != port
    with build.open_server(port) as server:
        assert server.server_port == port


def test_a_checkout_with_autocrlf_has_the_same_bytes(tmp_path):
    files = {
        "script.ts": b"one\ntwo\n",
        "tests/samples/unix.txt": b"one\ntwo\n",
        "tests/samples/windows.txt": b"one\r\ntwo\r\n",
        "picture.png": b"\0one\r\ntwo\n",
    }
    (tmp_path / "tests/samples").mkdir(parents=True)
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    for command in ("init --quiet", "add .", "checkout-index --all --prefix=checkout/"):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command.split()], cwd=tmp_path, check=True)
    assert {name: (tmp_path / "checkout" / name).read_bytes() for name in files} == files


def test_the_workflow_uses_actions_that_run_on_node_24():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "setup-node": 5,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", (ROOT / ".github/workflows/pages.yml").read_text())
    assert used and [name for name, major in used if int(major) < first_on_node_24[name]] == []


def headings(site=DIST):
    return "\n".join(re.findall(r"^== (.+) ==$", (site / "notices.txt").read_text(encoding="utf-8"), re.M))


def test_the_notices_cover_the_workers():
    workbox = set(re.findall(r"workbox:([a-z-]+):\d", (DIST / "sw.js").read_text(encoding="utf-8")))
    names = ["preact", "d3-force", "d3-quadtree", *(f"workbox-{part}" for part in workbox)]
    assert workbox and [name for name in names if f"\n{name} " not in headings()] == []


def test_the_notices_cover_what_is_inside_the_runtime():
    traces = {
        "bzip2": b"BZ2_bzCompress",
        "Expat": b"expat_2",
        "HACL*": b"Hacl_",
        "hiwire": b"hiwire_get",
        "libc++abi": b"libcxxabi",
        "libffi": b"ffi_call",
        "liblzma": b"lzma_code",
        "libmpdec": b"libmpdec",
        "mimalloc": b"mimalloc",
        "MiniLZ4": b"MiniLZ4",
        "SQLite": b"sqlite3_open",
        "stackframe": b"StackFrame",
        "zlib": b"deflate_copyright",
        "Zstandard": b"ZSTD_compress",
    }
    binary = b"".join(path.read_bytes() for path in DIST.glob("runtime/*/pyodide.asm.*"))
    assert [name for name, trace in traces.items() if (trace in binary) != (name in headings())] == []

    (wheel,) = DIST.glob("runtime/*/micropip-*.whl")
    vendored = set(re.findall(r"_vendored/(\w+)/", "\n".join(ZipFile(wheel).namelist())))
    assert vendored and [name for name in vendored if name not in headings()] == []
    # An upgrade fails here until someone has looked at what the new version holds.
    pyodide = json.loads((ROOT / "package.json").read_bytes())["dependencies"]["pyodide"]
    shipped = [f"pyodide=={pyodide}", *build.PAGE_WHEELS]
    assert {name.replace("==", " ").replace("_", "-") for name in shipped} <= set(
        headings().lower().splitlines()
    )


def build_small_site(folder, files):
    config = f"""import {{ notices }} from {json.dumps((ROOT / "web/tools/notices.ts").as_posix())};
      const {{ forPage, forWorkers }} = notices();
      export default {{ plugins: [forPage], worker: {{ plugins: forWorkers }} }};"""
    page = '<script type="module" src="main.js"></script>'
    for name, text in {"vite.config.mjs": config, "index.html": page, "main.js": "", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = ["node", ROOT / "node_modules/vite/bin/vite.js", "build"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_new_packages_are_found_in_any_chunk_or_worker(tmp_path):
    files = {
        "main.js": 'import("late"); new Worker(new URL("./worker.js", import.meta.url), { type: "module" })',
        "worker.js": 'import "outer"',
    }
    for path, code in [("late", ""), ("outer", 'import "@in/ner";'), ("outer/node_modules/@in/ner", "")]:
        name = path.rpartition("node_modules/")[2]
        files[f"node_modules/{path}/package.json"] = json.dumps({"name": name, "version": "1.0.0"})
        files[f"node_modules/{path}/index.js"] = f"{code} console.log(1)"
        files[f"node_modules/{path}/LICENSE"] = "Free"
    done = build_small_site(tmp_path, files)
    assert done.returncode == 0, done.stderr
    assert {"late 1.0.0", "outer 1.0.0", "@in/ner 1.0.0"} <= set(headings(tmp_path / "dist").splitlines())


def test_an_unlisted_package_in_the_service_worker_stops_the_build(tmp_path):
    done = build_small_site(tmp_path, {"public/sw.js": 'self["workbox:expiration:7.4.0"]'})
    assert done.returncode and "workbox-expiration" in done.stderr
