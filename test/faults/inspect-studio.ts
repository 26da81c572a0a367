import { createHash } from "node:crypto";
import path from "node:path";
import Database from "better-sqlite3";
import type { Acknowledged } from "./traffic";

const events = (...actions: string[]): string =>
  `(SELECT count(*) FROM AuditEvent WHERE action IN ('${actions.join("', '")}'))`;

/** Each finds a row only where a write stopped halfway. */
const HALF_DONE = {
  "a damaged page": "SELECT 1 FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
  "a broken reference": "SELECT 1 FROM pragma_foreign_key_check",
  "a design without its draft or its search entry": `
    SELECT 1 FROM Design LEFT JOIN Draft ON designId = Design.id
    WHERE Draft.id IS NULL OR Draft.id NOT IN (SELECT rowid FROM search)`,
  "a draft that is not its newest revision": `
    SELECT 1 FROM Draft WHERE hash IS NOT (SELECT sha256(content) FROM DraftRevision
      WHERE designId = Draft.designId ORDER BY revision DESC LIMIT 1)`,
  "a gap in a design's versions":
    "SELECT 1 FROM Version GROUP BY designId HAVING count(*) <> max(number)",
  "a design without its audit event": `
    SELECT 1 WHERE (SELECT count(*) FROM Design) <> ${events("design.imported")}`,
  "a version without its audit event": `
    SELECT 1 WHERE (SELECT count(*) FROM Version) <> ${events("version.built")}`,
  "an evaluation without its audit event": `
    SELECT 1 WHERE (SELECT count(*) FROM Evaluation) <> ${events("version.evaluated")}`,
  "a release without its audit event": `
    SELECT 1 WHERE (SELECT count(*) FROM ReleaseItem) <> ${events("version.published", "version.adopted")}`,
  "an empty release": "SELECT 1 FROM Release WHERE id NOT IN (SELECT releaseId FROM ReleaseItem)",
  "a live version that is not the one last released": `
    SELECT 1 FROM Design WHERE liveVersionId IS NOT (
      SELECT versionId FROM ReleaseItem JOIN Version ON Version.id = versionId
      WHERE designId = Design.id ORDER BY releaseId DESC LIMIT 1)`,
  "a job whose count is not its outcomes'": `
    SELECT 1 FROM Job WHERE done <> (SELECT count(outcome) FROM JobItem WHERE jobId = Job.id)
      OR total <> (SELECT count(*) FROM JobItem WHERE jobId = Job.id)`,
  "a job that failed": "SELECT 1 FROM Job WHERE status = 'failed'",
  "a file imported twice": "SELECT 1 FROM Design GROUP BY sourcePath HAVING count(*) > 1",
};

const OF_VERSION = `JOIN Version ON Version.id = versionId JOIN Design ON Design.id = designId
  WHERE slug = @slug AND number = @version`;

/**
 * What is lost or half done in a studio, in words. It only reads, and so leaves a crashed
 * database for the next server to recover.
 */
export function faultsIn(
  data: string,
  { saves, imports, evaluations, releases }: Acknowledged,
): string[] {
  const database = new Database(path.join(data, "muster.db"), { readonly: true });
  database.function("sha256", (text: string) => createHash("sha256").update(text).digest("hex"));
  const missing = <Write>(what: string, writes: Write[], query: string): string[] => {
    const statement = database.prepare(query);
    const lost = writes.filter((write) => !statement.get(write));
    return lost.map((write) => `Lost ${what}: ${JSON.stringify(write)}`);
  };
  try {
    // One read, for a studio whose server is still at work.
    database.exec("BEGIN");
    return [
      ...Object.entries(HALF_DONE).flatMap(([fault, query]) =>
        database.prepare(query).get() ? `Half done: ${fault}` : [],
      ),
      ...missing(
        "a save",
        saves,
        `SELECT 1 FROM Design JOIN Draft ON designId = Design.id JOIN DraftRevision USING (designId, revision)
        WHERE slug = @slug AND instr(content ->> '$.files[0].text', @line)`,
      ),
      ...missing("an evaluation", evaluations, `SELECT 1 FROM Evaluation ${OF_VERSION}`),
      ...missing("a release", releases, `SELECT 1 FROM ReleaseItem ${OF_VERSION}`),
      ...missing(
        "an imported file",
        imports.flatMap(({ jobId, slugs }) => slugs.map((slug) => ({ jobId, slug }))),
        `SELECT 1 FROM Job WHERE id = @jobId
          AND (status = 'running' OR EXISTS (SELECT 1 FROM Design WHERE slug = @slug))`,
      ),
    ];
  } finally {
    database.close();
  }
}
