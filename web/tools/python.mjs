// Runs a script with the first Python 3.11+ on the PATH, whatever the system calls it.
import { spawn, spawnSync } from "node:child_process";

const names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
const isRecent = (name) =>
  spawnSync(name, ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"]).status === 0;
const python = names.find(isRecent);
if (!python) {
  console.error("Slidewise needs Python 3.11 or newer on the PATH.");
  process.exit(1);
}
const child = spawn(python, process.argv.slice(2), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("exit", (status) => process.exit(status ?? 1));
