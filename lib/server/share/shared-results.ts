import type { GateResult } from "@/lib/release/gate";
import type { Db } from "../database/client";
import { type Evaluation, parseEvaluation } from "../evaluation/stored-evaluation";

/** An evaluation without what it was judged against, which is the roster and the settings. */
export interface SharedResults extends Omit<Evaluation, "id" | "judged"> {
  version: number;
  /** It judged exactly the content that the page was given. */
  isOfThis: boolean;
}

/** Gates that look at the design alone. Of any other, including a new one, guests see the status. */
const INWARD_GATES = ["rules", "scenarios", "trigger-cases"];
const WITHHELD = "The details concern other designs, and are not shared.";

/** The latest evaluation of one version, or with null of the latest version that has any. */
export async function readSharedResults(
  db: Db,
  { designId, version, hash }: { designId: string; version: number | null; hash: string },
): Promise<SharedResults | null> {
  const row = await db.evaluation.findFirst({
    where: { version: { designId, number: version ?? undefined } },
    orderBy: [{ version: { number: "desc" } }, { id: "desc" }],
    include: { version: { select: { number: true, hash: true } } },
  });
  if (!row) return null;
  const { verdict, evidence, canned, gates, createdAt } = parseEvaluation(row);
  return {
    version: row.version.number,
    isOfThis: row.version.hash === hash,
    verdict,
    evidence,
    canned,
    createdAt,
    gates: gates.map(withoutOthers),
  };
}

function withoutOthers({ link: _, ...gate }: GateResult): GateResult {
  if (!INWARD_GATES.includes(gate.gate)) {
    const summary = gate.status === "not_applicable" ? "" : WITHHELD;
    return { ...gate, summary, findings: [] };
  }
  const findings = gate.findings.map((finding) =>
    finding.rule === "name-unique"
      ? { ...finding, message: "The name is taken.", remedy: "Choose another." }
      : finding,
  );
  return { ...gate, findings };
}
