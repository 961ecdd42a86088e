/** Start Pyodide from bytes that the page hands over, and install packages into it. */
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Bytes, Manifest } from "../engine/manifest";

export type Load = (name: string) => Promise<Bytes>;

/** No such address exists: the `fetch` below answers for it, whatever the host's MIME types. */
const HOME = "visnlp:/";

export async function startPython(manifest: Manifest, load: Load): Promise<PyodideAPI> {
  const [wasm, stdlib] = [load("wasm"), load("stdlib")];
  const unpacked = manifest.unpacked.map(load);
  globalThis.fetch = async (address) => {
    const isWasm = String(address).endsWith(".wasm");
    const bytes = await (isWasm ? wasm : stdlib).catch(() => new Promise<never>(() => {}));
    const headers = { "Content-Type": isWasm ? "application/wasm" : "application/zip" };
    return new Response(bytes, { headers });
  };
  const starting = loadPyodide({
    indexURL: HOME,
    stdLibURL: `${HOME}stdlib.zip`,
    lockFileContents: JSON.stringify(manifest.lock),
    packageBaseUrl: HOME,
    createPyodideModule,
    stdout: () => {},
  });
  // Pyodide hangs, rather than fails, if a file is missing, so wait for the files as well.
  const [pyodide] = await Promise.all([starting, wasm, stdlib, ...unpacked]);
  // Starting up makes little garbage, and looking for it takes a tenth of the time.
  pyodide.runPython("import gc; gc.disable()");
  for (const archive of unpacked) unpack(pyodide, await archive);
  // NLTK imports `regex`, which has no build for this platform. What we use of it is in `re`.
  pyodide.runPython("import re, sys; sys.modules['regex'] = re; sys.dont_write_bytecode = True");
  return pyodide;
}

export async function install(pyodide: PyodideAPI, file: string, bytes: Bytes): Promise<void> {
  if (file.endsWith(".whl")) {
    const path = `/tmp/${file}`;
    pyodide.FS.writeFile(path, bytes);
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    pyodide.FS.unlink(path);
  } else {
    unpack(pyodide, bytes);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

function unpack(pyodide: PyodideAPI, archive: Bytes): void {
  const packages: string = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    const path = `${packages}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true } as object);
  }
}
