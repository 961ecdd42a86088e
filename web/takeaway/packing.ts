/** A small corpus inside a link: "1." and then zlib-compressed JSON in URL-safe base 64. */
import { type Doc, MOST_TEXT } from "../generated";

const VERSION = "1.";

class DamagedLink extends Error {}

export async function pack(documents: readonly Doc[]): Promise<string> {
  const stream = new Blob([JSON.stringify(documents)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const encoded = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + encoded.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** What the link holds, which is data of any shape until Python has checked it. */
export async function unpack(packed: string): Promise<unknown> {
  if (/^\d+\./.test(packed) && !packed.startsWith(VERSION))
    throw new DamagedLink("It was made by a newer VisNLP.");
  try {
    const binary = atob(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    const reader = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += part.value;
      if (text.length > MOST_TEXT)
        throw new DamagedLink(`It unpacks to more than the limit of ${MOST_TEXT / 1e6} MB.`);
    }
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof DamagedLink
      ? error
      : new DamagedLink("It is damaged, and may have been cut short. Ask for it again.");
  }
}
