import type { ReactNode } from "react";
import type { ExportItem } from "@/lib/formats/export-item";
import { isProposed } from "@/lib/formats/guild/places";
import { NOT_LOADED, STILL_PROPOSED, teamLines } from "@/lib/formats/guild/team-lines";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Sentence } from "../ui/sentence";

export function GuildNotes({ items }: { items: readonly ExportItem[] }): ReactNode {
  const listed = items.flatMap(({ indexed }) => indexed);
  return (
    <>
      {items.some(({ files }) => isProposed(files[0].path)) && (
        <Callout>
          <Sentence text={STILL_PROPOSED} />
        </Callout>
      )}
      {listed.length > 0 && (
        <>
          <Callout>
            <Sentence text={NOT_LOADED} />
          </Callout>
          <CodeBlock title="Team file lines" text={teamLines(listed).join("\n")} />
        </>
      )}
    </>
  );
}
