import type { ReactNode } from "react";
import { type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { targetPath } from "@/lib/ship/target";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";
import type { InspectedFolder } from "./queries";

const SYSTEM_NOTES: Partial<Record<AnyFormatId, string>> = {
  legion: "This is a Legion project: each agent gets a row in its catalog.",
  guild: "This is a Guild project: agents go into `.guild/` and its registry.",
};

interface Props {
  folder: InspectedFolder;
  typed: string;
  /** The name of the target that is being changed. */
  own?: string;
}

export function FolderFindings({ folder, typed, own }: Props): ReactNode {
  const { address, takenBy } = folder;
  return (
    <>
      {address !== typed && <code>{address}</code>}
      {takenBy && takenBy !== own ? (
        <p>
          This is already the target{" "}
          <Link href={targetPath({ name: takenBy })} className="link underline">
            {takenBy}
          </Link>
          .
        </p>
      ) : (
        <p>
          <Sentence text={describeFolder(folder)} />
        </p>
      )}
    </>
  );
}

function describeFolder({ exists, signs }: InspectedFolder): string {
  if (!exists) return "There is no such folder yet.";
  if (signs.length === 0) return "No host's files are there yet.";
  const systems = signs.flatMap(({ host }) => SYSTEM_NOTES[host] ?? []);
  const found = signs.map(({ host, path }) => `${FORMAT_LABELS[host]} (\`${path}\`)`);
  return systems.join(" ") || `Found ${found.join(", ")}.`;
}
