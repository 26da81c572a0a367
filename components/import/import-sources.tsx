import { FileUp, FolderOpen, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { TextAreaField } from "../fields/text-field";
import { Button } from "../ui/button";
import { DropZone } from "../ui/drop-zone";
import { FileButton } from "../ui/file-button";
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
  const pick = (files: FileList) => onPick(fromInput(files));
  return (
    <>
      <DropZone
        className="flex flex-col items-center gap-1 px-4 py-14 text-center"
        onDrop={(dropped) => onPick(fromDrop(dropped))}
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
          <FileButton folder onPick={pick}>
            <FolderOpen /> Choose a folder
          </FileButton>
        </div>
      </DropZone>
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
