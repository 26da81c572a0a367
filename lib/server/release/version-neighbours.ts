import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { GateResult } from "@/lib/release/gate";
import { isRoutingGate } from "@/lib/release/routing-gates";
import type { BoundaryEdit } from "@/lib/routing/boundary";
import { applyEdit } from "@/lib/routing/gates/apply-edit";
import { editedNeighbours, type RoutingReport } from "@/lib/routing/gates/report";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import type { Design } from "../design/find-design";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { type Evaluation, parseEvaluation } from "../evaluation/stored-evaluation";
import { insertDerivedVersion } from "../version/insert-version";

const INHERITED = / Inherited from version \d+\.$/;

/**
 * Makes each edited neighbour's next version from its live one. The caller has checked that the
 * roster is still the one in the report, and releases them with the agent.
 */
export async function versionNeighbours(
  tx: Db,
  actor: Actor,
  report: RoutingReport,
  evaluation: Evaluation,
): Promise<Version[]> {
  const versions: Version[] = [];
  for (const { name, clause, confirmed } of editedNeighbours(report)) {
    const { live, ...design } = await tx.design.findUniqueOrThrow({
      where: { kind_liveName: { kind: "agent", liveName: name } },
      include: { live: true },
    });
    if (!live) throw new Error(`${name} is not a live agent.`);
    const edit = { topic: clause?.isAccepted ? clause.topic : "", prompts: confirmed };
    const change = (content: Content) =>
      content.kind === "agent" ? applyEdit(content, edit, report.name) : content;
    const note = edit.topic
      ? `Leaves “${edit.topic}” to ${report.name}`
      : `Trigger cases confirmed beside ${report.name}`;
    const version = await insertDerivedVersion(tx, actor, live, change, note);
    await inheritEvidence(tx, actor, version, evaluation);
    await carryIntoDraft(tx, actor, design, edit, report.name);
    versions.push(version);
  }
  return versions;
}

/** A neighbour that was adopted untested has nothing to inherit, and stays so. */
async function inheritEvidence(
  tx: Db,
  actor: Actor,
  version: Version,
  { gates, judged }: Evaluation,
): Promise<void> {
  const row = await tx.evaluation.findFirst({
    where: { versionId: version.basedOnId ?? "", verdict: "pass" },
    orderBy: { id: "desc" },
    include: { version: { select: { number: true } } },
  });
  if (!row) return;
  const earlier = parseEvaluation(row);
  const inherit = (gate: GateResult): GateResult => ({
    ...gate,
    summary: `${gate.summary.replace(INHERITED, "")} Inherited from version ${row.version.number}.`,
    findings: [],
  });
  await tx.evaluation.create({
    data: {
      versionId: version.id,
      actorId: actor.id,
      verdict: "pass",
      evidence: earlier.evidence,
      gates: JSON.stringify([
        ...earlier.gates.filter((gate) => !isRoutingGate(gate)).map(inherit),
        ...gates.filter(({ gate }) => gate === "boundary-edit"),
      ]),
      judged: JSON.stringify({
        ...judged,
        versionHash: version.hash,
        model: earlier.judged.model,
        canned: earlier.canned,
      }),
    },
  });
}

/** So that the neighbour's next release keeps the clause. A draft that cannot be read is left be. */
async function carryIntoDraft(
  tx: Db,
  actor: Actor,
  design: Design,
  edit: Omit<BoundaryEdit, "id">,
  owner: string,
): Promise<void> {
  const { content: base } = await readDraft(tx, design);
  if (base.kind !== "agent" || readContent(base).failure) return;
  const incoming = applyEdit(base, edit, owner);
  const { changed } = await mergeIntoDraft(tx, actor, design, { base, incoming });
  if (changed) await recordEvent(tx, actor, design.id, { action: "draft.saved" });
}
