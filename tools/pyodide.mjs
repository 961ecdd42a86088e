// node tools/pyodide.mjs SCRIPT [ARGUMENT...] runs a Python script of this checkout in Pyodide.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...rest] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.FS.chdir("/checkout");
pyodide.pyimport("sys").argv = pyodide.toPy([script, ...rest]);
try {
  await pyodide.runPythonAsync(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
