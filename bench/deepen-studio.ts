import { createHash } from "node:crypto";
import path from "node:path";
import Database from "better-sqlite3";

/**
 * Takes a studio of adopted agents, one of them evaluated, and gives each five versions. Of every
 * ten, seven are then published, one is ready, one needs work and one is in testing. It writes SQL,
 * because 50,000 evaluations would take hours.
 */
export function deepenStudio(data: string): void {
  const database = new Database(path.join(data, "muster.db"));
  database.function("sha256", (text: string) => createHash("sha256").update(text).digest("hex"));
  database.exec(`
    BEGIN;
    CREATE TEMP VIEW later AS
      SELECT first.*, step.value AS next, Draft.id % 10 AS lot,
        iif(step.value = 5, content, replace(content, 'Other agents', step.value || ' agents')) AS text
      FROM Version first JOIN Draft USING (designId), json_each('[2, 3, 4, 5]') step
      WHERE number = 1;
    INSERT INTO Version (id, designId, number, hash, name, description, note, authorId, createdAt, content)
      SELECT id || '-' || next, designId, next, sha256(text), name, description, '', authorId, createdAt, text
      FROM later;
    INSERT INTO Evaluation (versionId, verdict, evidence, actorId, createdAt, judged, gates, routing)
      SELECT later.id || '-' || next, iif(next = 5 AND lot = 1, 'revise', 'pass'), evidence, actorId,
        real.createdAt, judged, gates, routing
      FROM later, (SELECT * FROM Evaluation LIMIT 1) real WHERE next < 5 OR lot <> 2;
    CREATE TEMP TABLE released AS
      SELECT id || '-' || next AS versionId, designId, next, createdAt,
        (SELECT max(id) FROM Release) + row_number() OVER () AS releaseId
      FROM later WHERE next < 5 OR lot > 2;
    INSERT INTO Release (id, kind, actorId, createdAt)
      SELECT releaseId, 'publish', 'local-owner', createdAt FROM released;
    INSERT INTO ReleaseItem (releaseId, versionId) SELECT releaseId, versionId FROM released;
    INSERT INTO AuditEvent (action, actorId, designId, detail, createdAt)
      SELECT 'version.published', 'local-owner', designId, json_object('version', next), createdAt
      FROM released;
    UPDATE Design SET liveVersionId = last.versionId
      FROM (SELECT designId, versionId, max(next) FROM released GROUP BY 1) last
      WHERE last.designId = Design.id;
    COMMIT`);
  database.close();
}
