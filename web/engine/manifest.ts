/** What the build says of the app's assets. tools/build_app.py writes it. */
export interface Manifest {
  assets: Record<string, { file: string; size: number }>;
  /** Packages that are unpacked before Python starts. */
  unpacked: string[];
  /** For a module that fails to import: the packages that provide it. */
  onDemand: Record<string, string[]>;
  lock: object;
  /** The name of the site's own corpus, and whether that is the first of the samples. */
  title: string;
  isDefault: boolean;
}

export type Bytes = Uint8Array<ArrayBuffer>;
