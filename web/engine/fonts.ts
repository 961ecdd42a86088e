import { load } from "./assets";
import type { Bytes } from "./manifest";

export const FONTS = { sans: "VisNLP Sans", serif: "VisNLP Serif", math: "VisNLP Math" };

const requested = new Map<string, Promise<Bytes | null>>();

/** Adds a font to the page, once. If it cannot be had, the system's own stands in. */
export function addFont(kind: keyof typeof FONTS): Promise<Bytes | null> {
  const found =
    requested.get(kind) ??
    load(`font-${kind}`)
      .then(async (bytes) => {
        const weight = kind === "math" ? "400" : "100 900";
        document.fonts.add(await new FontFace(FONTS[kind], bytes, { weight }).load());
        return bytes;
      })
      .catch(() => null);
  requested.set(kind, found);
  return found;
}
