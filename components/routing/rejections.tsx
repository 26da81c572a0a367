import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import { readContent } from "@/lib/formats/agent-content";
import { REFINEMENTS, type Refinement } from "@/lib/routing/gates/refinements";
import type { listRejections } from "@/lib/server/routing/list-rejections";
import { useMe } from "../account/me";
import { useArchive } from "../design/use-archive";
import type { OutputOf } from "../door";
import { useOpenDesign } from "../editor/draft-provider";
import { useContent } from "../editor/use-content";
import { useIsLocked } from "../editor/use-is-locked";
import { useSavedAction } from "../editor/use-saved-action";
import { focusField } from "../fields/focus-field";
import { FindingNote } from "../findings/finding-note";
import { useRestartFlow } from "../flow/use-restart-flow";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { TimeAgo } from "../ui/time-ago";
import { toast } from "../ui/toast";
import { restoreAction } from "../versions/actions";
import { GateReports } from "../versions/gate-report";
import { PairedTable } from "./paired-table";

export type Rejection = OutputOf<typeof listRejections>[number];

const EVIDENCE_SHOWN = 3;

/** A failure stays in sight, with its evidence, until something else has been evaluated. */
export function StandingRejection({ version, failed, errors }: Rejection): ReactNode {
  const router = useRouter();
  const { design, autosave } = useOpenDesign();
  const { archive } = useArchive();
  const { restart, question } = useRestartFlow();
  const isLocked = useIsLocked();
  const { agent } = readContent(useContent("agent"));
  const choices: Record<Refinement, () => void> = {
    "reword-description": () => focusField("description"),
    "revisit-exclusions": () => focusField("exclusion"),
    "restart-interview": () => restart(agent, design.slug),
    // Stopping a later version leaves the live one be.
    stop: () =>
      design.live === null
        ? void autosave.flush().then(() => archive([design.slug]))
        : router.push(designPath(design, "/versions")),
  };
  return (
    <Callout tone="bad">
      <div className="flex flex-col gap-2.5">
        <p className="font-semibold">
          Version {version} was rejected at the gate “{failed.title}”.
        </p>
        {errors.slice(0, EVIDENCE_SHOWN).map((finding) => (
          <FindingNote key={finding.message} finding={{ ...finding, remedy: "" }} />
        ))}
        {errors.length > EVIDENCE_SHOWN && (
          <Link href={designPath(design, `/versions/${version}`)} className="link text-xs">
            See all {errors.length}
          </Link>
        )}
        {!isLocked && (
          <div className="flex flex-wrap gap-2">
            {REFINEMENTS.map(({ id, label }) => (
              <Button key={id} onClick={choices[id]}>
                {label}
              </Button>
            ))}
          </div>
        )}
        {question}
      </div>
    </Callout>
  );
}

/** Each is kept with all its gates' results, and can be reopened. */
export function Rejections({ rejections }: { rejections: readonly Rejection[] }): ReactNode {
  const { design } = useOpenDesign();
  const mayEdit = useMe().may("edit");
  const { unarchive } = useArchive();
  const restore = useSavedAction(restoreAction, {
    onDone({ keptAs }, { version }) {
      const kept = keptAs ? ` What it held is kept as version ${keptAs}.` : "";
      toast.success(`Reopened version ${version} in the draft.${kept}`);
    },
  });
  if (rejections.length === 0) return null;
  return (
    <Panel title="Rejections">
      {rejections.map(({ id, version, failed, by, createdAt, gates, report }) => (
        <details key={id} className="not-last:border-b">
          <summary className="px-3.5 py-2">
            Version {version}, at “{failed.title}”{" "}
            <span className="text-muted text-xs">
              {by}, <TimeAgo at={createdAt} />
            </span>
          </summary>
          <div className="border-t">
            <GateReports gates={gates} isBrief />
            {report && <PairedTable report={report} />}
            {mayEdit && (
              <div className="border-t p-3.5">
                <Button
                  busy={restore.isPending}
                  onClick={() =>
                    design.archived
                      ? unarchive([design.slug])
                      : restore.mutate({ slug: design.slug, version })
                  }
                >
                  {design.archived ? "Reopen" : `Reopen version ${version}`}
                </Button>
              </div>
            )}
          </div>
        </details>
      ))}
    </Panel>
  );
}
