import { type ReactNode, useMemo } from "react";
import type { TeamContent } from "@/lib/formats/content";
import { ANY_FORMAT_IDS, FORMAT_LABELS } from "@/lib/formats/format-id";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { createTeamContent, readTeam } from "@/lib/formats/team/team-content";
import type { Team } from "@/lib/team/team";
import { plural } from "@/lib/text/plural";
import { LossList } from "../../export/loss-list";
import { CodeText } from "../../ui/code-block";
import { Select } from "../../ui/select";
import { useDebounced } from "../../ui/use-debounced";
import { useUrlText } from "../../ui/use-url-choice";
import { Document } from "./document";

const FORMAT_OPTIONS = ANY_FORMAT_IDS.map((id) => ({ value: id, label: FORMAT_LABELS[id] }));
const TYPING_PAUSE_MS = 150;

interface Props {
  team: Team;
  content?: TeamContent;
}

/** Every file that an export would write, as it would be written now. */
export function FilesPreview({ team, content }: Props): ReactNode {
  const native = content && content.format !== "muster" ? content.format : "team-config";
  const [wanted, setFormat] = useUrlText("format", native);
  const [path, setPath] = useUrlText("file");
  const format = ANY_FORMAT_IDS.find((id) => id === wanted) ?? native;
  const source = useDebounced(content ?? team, TYPING_PAUSE_MS);
  const written = useMemo(() => {
    const stored = "files" in source ? source : createTeamContent(source, "muster");
    return readTeam(stored).failure ? null : convertTeam(stored, format);
  }, [source, format]);
  if (!written)
    return <p className="flex-1 p-6 text-muted">The files wait until the team can be read.</p>;

  const { files, losses } = written;
  const file = files.find((other) => other.path === path) ?? files[0];
  return (
    <>
      <div className="grid shrink-0 grid-cols-[2fr_3fr] gap-2 border-b px-4 py-1.5">
        <Select aria-label="Format" options={FORMAT_OPTIONS} value={format} onChange={setFormat} />
        <Select
          aria-label="File"
          options={files.map((other) => ({ value: other.path, label: other.path }))}
          value={file.path}
          onChange={setPath}
        />
      </div>
      <section
        aria-label="Preview"
        data-follows-edits
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        className="-outline-offset-2 flex-1 p-4 lg:overflow-y-auto lg:contain-strict"
      >
        <h2 className="sr-only">Preview</h2>
        {losses.length > 0 && (
          <details className="mb-3 rounded-md border px-3 py-1.5">
            <summary className="text-muted">
              {plural(losses.length, "thing")} that {FORMAT_LABELS[format]} cannot hold as it is
            </summary>
            <div className="py-2">
              <LossList losses={losses} />
            </div>
          </details>
        )}
        {/\.md$/i.test(file.path) ? (
          <Document key={file.path} text={file.text} />
        ) : (
          <CodeText text={file.text} />
        )}
      </section>
    </>
  );
}
