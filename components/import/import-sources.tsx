import { clsx } from "clsx";
import { FileUp, FolderOpen, Upload } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { TextAreaField } from "../fields/text-field";
import { Button, buttonClass } from "../ui/button";
import { fromDrop, fromInput, fromText, type Picked } from "./pick-files";

const EXAMPLE =
  "---\nname: release-notes\ndescription: Writes release notes from merged changes.\n---";

interface Props {
  busy: boolean;
  pasted: string;
  onPaste: (text: string) => void;
  onPick: (picked: Picked | Promise<Picked>) => void;
}

export function ImportSources({ busy, pasted, onPaste, onPick }: Props): ReactNode {
  const [hovering, setHovering] = useState(false);
  const pick = (files: FileList) => onPick(fromInput(files));
  return (
    <>
      <section
        aria-label="Drop files here"
        onDragOver={(event) => {
          event.preventDefault();
          setHovering(true);
        }}
        onDragLeave={() => setHovering(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovering(false);
          onPick(fromDrop(event.dataTransfer));
        }}
        className={clsx(
          "flex flex-col items-center gap-1 rounded-lg border border-dashed px-4 py-14 text-center",
          hovering ? "border-accent bg-accent/5" : "border-edge bg-canvas",
        )}
      >
        <Upload className="mb-2 size-6 text-accent" />
        <p className="font-semibold text-base">
          {busy ? "Reading…" : "Drop files, a folder or a zip"}
        </p>
        <p className="max-w-md text-muted">
          Agents and skills for Claude Code, OpenCode, Codex, Gemini CLI, Copilot, Cursor, Legion
          and Guild. Each file keeps its exact bytes.
        </p>
        <div className="mt-4 flex flex-wrap justify-center gap-2">
          <FileButton multiple onPick={pick}>
            <FileUp /> Choose files
          </FileButton>
          <FileButton ref={(input) => input?.setAttribute("webkitdirectory", "")} onPick={pick}>
            <FolderOpen /> Choose a folder
          </FileButton>
        </div>
      </section>
      <TextAreaField
        name="pasted"
        label="Or paste a definition"
        rows={7}
        spellCheck={false}
        placeholder={EXAMPLE}
        className="font-mono text-xs/5"
        value={pasted}
        onChange={onPaste}
      />
      <Button
        className="-mt-2 self-start"
        disabled={busy || !pasted.trim()}
        onClick={() => onPick(fromText(pasted))}
      >
        Check pasted text
      </Button>
    </>
  );
}

type FileButtonProps = ComponentProps<"input"> & { onPick: (files: FileList) => void };

function FileButton({ onPick, children, ...input }: FileButtonProps): ReactNode {
  return (
    <label
      className={buttonClass({
        className: "cursor-pointer outline-accent has-focus-visible:outline-2",
      })}
    >
      {children}
      <input
        {...input}
        type="file"
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.length) onPick(target.files);
          // So that choosing the same file again, after mending it, is a change.
          target.value = "";
        }}
      />
    </label>
  );
}
