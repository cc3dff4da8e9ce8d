// Writes PUBLIC/runtime/<hash>/: Pyodide, our wheel and its libraries, with the modules that start-up
// imports already compiled. Only this same Pyodide can compile them, so it runs here under Node.
// NumPy and chardet go apart, to PUBLIC/extras/, since only pictures and files need them.
// It also asks our Python what the page must know before Python has loaded.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [wheelFolder, publicFolder] = process.argv.slice(2);
const fromPyodide = (name) => readFileSync(join("node_modules/pyodide", name));
const numpyWheel = readdirSync(wheelFolder).find((name) => name.startsWith("numpy-"));
const allWheels = readdirSync(wheelFolder)
  .filter((name) => name !== numpyWheel)
  .sort();
const slidewise = allWheels.find((name) => name.startsWith("slidewise-"));
const chardet = allWheels.find((name) => name.startsWith("chardet-"));
const wheels = { slidewise, libraries: allWheels.filter((name) => name !== slidewise && name !== chardet) };

// Without the columns of each instruction, which only a traceback's underlining uses, bytecode is a fifth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.mkdir("/pack");
pyodide.FS.writeFile("/pack/python_stdlib.zip", fromPyodide("python_stdlib.zip"));
for (const name of allWheels) pyodide.FS.writeFile(`/pack/${name}`, readFileSync(join(wheelFolder, name)));
for (const name of [...wheels.libraries, chardet])
  pyodide.unpackArchive(pyodide.FS.readFile(`/pack/${name}`), "wheel");
await pyodide.runPythonAsync(`
import micropip
await micropip.install("emfs:/pack/${wheels.slidewise}", deps=False)
import slidewise.worker, slidewise.formats.guess, chardet
`);
// Slimming NumPy imports more of the standard library than start-up does.
const slimmer = await loadPyodide();
slimmer.FS.writeFile("/numpy.whl", readFileSync(join(wheelFolder, numpyWheel)));
slimmer.runPython(readFileSync("web/tools/slim_numpy.py", "utf8"));
pyodide.FS.writeFile("/numpy.whl", slimmer.FS.readFile("/numpy.whl"));
pyodide.FS.writeFile("/numpy.zip", slimmer.FS.readFile("/numpy.zip"));
pyodide.runPython(readFileSync("web/tools/precompile.py", "utf8"));

const shipped = ["classics", "puzzles"].flatMap((name) =>
  JSON.parse(readFileSync(`web/src/features/library/data/${name}.json`)),
);
const facts = pyodide.pyimport("slidewise.worker.build_time").facts_for_page(JSON.stringify(shipped));
writeFileSync(join(publicFolder, "..", "python-facts.json"), facts);

const { info } = JSON.parse(fromPyodide("pyodide-lock.json"));
const files = new Map([
  ...["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map((name) => [name, fromPyodide(name)]),
  ...["python_stdlib.zip", slidewise, ...wheels.libraries].map((name) => [
    name,
    pyodide.FS.readFile(`/pack/${name}`),
  ]),
  ["pyodide-lock.json", Buffer.from(JSON.stringify({ info, packages: {} }))],
]);

const hash = createHash("sha256");
for (const bytes of files.values()) hash.update(bytes);
const folder = `runtime/${hash.digest("hex").slice(0, 12)}/`;
mkdirSync(join(publicFolder, folder), { recursive: true });
for (const [name, bytes] of files) writeFileSync(join(publicFolder, folder, name), bytes);

mkdirSync(join(publicFolder, "extras"));
function extra(name, source) {
  const archive = pyodide.FS.readFile(source);
  const path = `extras/${name}-${createHash("sha256").update(archive).digest("hex").slice(0, 12)}.zip`;
  writeFileSync(join(publicFolder, path), archive);
  return { path, size: archive.length };
}
const extras = { numpy: extra("numpy", "/numpy.zip"), chardet: extra("chardet", `/pack/${chardet}`) };

const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));
writeFileSync(join(publicFolder, "..", "runtime.json"), JSON.stringify({ folder, wheels, sizes, extras }));
