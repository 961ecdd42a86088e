import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Script } from "../generated";
import { documents } from "../state/corpus";
import { CopyButton } from "../takeaway/CopyButton";
import { saveFile } from "../takeaway/downloads";

export function PythonPanel({ script }: { script: Script }): JSX.Element {
  const code = useRef<HTMLElement>(null);
  return (
    <>
      <p class="hint">This script prints the numbers in the Table tab.</p>
      <p class="actions">
        <CopyButton text={script.code} shownIn={code} />
        <button
          type="button"
          onClick={() => saveFile("visnlp_script.py", script.code, "text/x-python")}
        >
          Download
        </button>
        {script.file && (
          <button
            type="button"
            onClick={() =>
              saveFile(script.file, JSON.stringify(documents.value), "application/json")
            }
          >
            Download {script.file}
          </button>
        )}
      </p>
      <pre>
        <code ref={code}>{script.code}</code>
      </pre>
    </>
  );
}
