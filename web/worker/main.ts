/** The worker: Python's `Session` behind Comlink. */
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Bytes, Manifest } from "../engine/manifest";
import { install, type Load, startPython } from "./runtime";

export class Python {
  private pyodide!: PyodideAPI;
  private session!: PyProxy;
  private manifest!: Manifest;
  private load!: Load;
  private readonly installed = new Set<string>();

  async start(manifest: Manifest, load: Load, progress: (done: number) => void): Promise<void> {
    this.manifest = manifest;
    this.load = load;
    const wheel = load("visnlp");
    [this.pyodide] = await Promise.all([startPython(manifest, load), wheel]);
    await this.add("visnlp", wheel);
    // For the benchmarks, and for anyone with the console open.
    const { _module } = this.pyodide as unknown as { _module: EmscriptenModule };
    Object.assign(globalThis, { heapSize: () => _module.HEAPU8.length, pyodide: this.pyodide });
    const report = (done: number) => void progress(done);
    this.session = this.pyodide.pyimport("visnlp.views.session").Session(report);
    this.pyodide.runPython("import gc; gc.freeze(); gc.set_threshold(50_000); gc.enable()");
  }

  /** Holds a lock for as long as this worker lives, so that the page hears at once if it dies. */
  holdLock(name: string): Promise<boolean> {
    return new Promise((held) => {
      const forEver = () => new Promise(() => held(true));
      (navigator.locks?.request(name, forEver) ?? Promise.reject()).catch(() => held(false));
    });
  }

  /** When Python needs a package that is not here yet, it is installed and the call is made again. */
  async call(method: string, json: string, files: Bytes[] = []): Promise<string> {
    this.session.receive(files);
    for (;;) {
      const answer: string = this.session.call(method, json);
      if (!answer.startsWith('{"missing"')) return answer;
      const { missing } = JSON.parse(answer);
      const wanted = this.manifest.onDemand[missing]?.filter((name) => !this.installed.has(name));
      if (!wanted?.length) throw new Error(`Could not load the Python module ${missing}.`);
      for (const name of wanted) await this.add(name, this.load(name));
    }
  }

  private async add(name: string, bytes: Promise<Bytes>): Promise<void> {
    await install(this.pyodide, this.manifest.assets[name]?.file ?? "", await bytes);
    this.installed.add(name);
  }
}

expose(new Python());
