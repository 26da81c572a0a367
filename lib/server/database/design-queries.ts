import type { DesignKind } from "@/lib/design/design-kind";
import type { LibraryFilter } from "@/lib/design/library-filter";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Grounds } from "@/lib/release/judgement";
import type { Stage } from "@/lib/release/stage";
import type { Db } from "./client";
import { Prisma } from "./generated/client";
import { searchExpression } from "./search-text";

const { sql, join } = Prisma;

/** The one definition of a design's stage. */
const STAGE = sql`
  iif(live.hash = draft.hash, 'published', coalesce((
    SELECT CASE
      WHEN latest.hash <> draft.hash THEN 'draft'
      WHEN live.id IS NOT NULL
        AND EXISTS (SELECT 1 FROM ReleaseItem WHERE versionId = latest.id) THEN 'published'
      ELSE CASE (SELECT verdict FROM Evaluation WHERE versionId = latest.id ORDER BY id DESC LIMIT 1)
        WHEN 'pass' THEN 'ready'
        WHEN 'revise' THEN 'needs-work'
        WHEN 'reject' THEN 'needs-work'
        ELSE 'testing'
      END
    END
    FROM Version latest WHERE latest.designId = design.id ORDER BY number DESC LIMIT 1
  ), 'draft'))`;

/**
 * Left to itself, SQLite reads the rows, each of which holds a whole file. With drafts first, a
 * list of the most recent stops as soon as it is full.
 */
const DESIGNS = sql`
  Draft draft
  CROSS JOIN Design design INDEXED BY Design_listed ON design.id = draft.designId`;

/** What a stage needs. It doubles the cost of a pass over them all. */
const DESIGNS_WITH_LIVE = sql`${DESIGNS}
  LEFT JOIN Version live INDEXED BY Version_live ON live.id = design.liveVersionId`;

const LIVE_PASS = sql`
  FROM Evaluation WHERE versionId = live.id AND verdict = 'pass' ORDER BY id DESC LIMIT 1`;

/** Failures are few, so this starts from them. */
const FAILING_LIVE = sql`
  SELECT Design.id FROM Evaluation failure
  CROSS JOIN Design ON Design.liveVersionId = failure.versionId
  WHERE failure.verdict IN ('revise', 'reject')
    AND failure.id = (SELECT max(id) FROM Evaluation WHERE versionId = failure.versionId)`;

export interface DesignRow {
  id: string;
  kind: DesignKind;
  slug: string;
  name: string;
  description: string;
  format: AnyFormatId;
  division: string | null;
  color: string | null;
  errors: number;
  warnings: number;
  stage: Stage;
  live: number | null;
  latest: number | null;
  /** The live version was marked as in use at import, and has never passed an evaluation. */
  adopted: boolean;
  /** On what the live version last passed. */
  grounds: Grounds | null;
  updatedAt: Date;
}

type RawDesignRow = Omit<DesignRow, "adopted" | "grounds" | "live" | "latest"> & {
  evidence: Grounds["evidence"] | null;
  canned: bigint | null;
  live: number | bigint | null;
  latest: number | bigint | null;
};

export type DesignQuery = Partial<Omit<LibraryFilter, "page">> & {
  id?: string;
  /** The live version's latest evaluation is a failure. */
  failingLive?: boolean;
  /** Only those whose slugs follow this one, in that order. */
  after?: string;
  editedSince?: Date;
};

export async function selectDesigns(
  db: Db,
  query: DesignQuery,
  window?: { offset: number; limit: number },
): Promise<DesignRow[]> {
  // The page is chosen first, so that the costly columns are worked out for its rows alone.
  const page = await db.$queryRaw<{ id: number | bigint }[]>`
    SELECT draft.id ${matching(query, query.stage ? DESIGNS_WITH_LIVE : DESIGNS)}
    ORDER BY ${ordering(query)}, design.slug
    LIMIT ${window?.limit ?? -1} OFFSET ${window?.offset ?? 0}`;
  const rows = await db.$queryRaw<RawDesignRow[]>`
    SELECT design.id, design.kind, design.slug, draft.name, draft.description, draft.format,
      draft.division, draft.color, draft.errors, draft.warnings, draft.updatedAt,
      live.number AS live, ${STAGE} AS stage,
      (SELECT max(number) FROM Version WHERE designId = design.id) AS latest,
      (SELECT evidence ${LIVE_PASS}) AS evidence,
      (SELECT json_extract(judged, '$.canned') ${LIVE_PASS}) AS canned
    FROM json_each(${JSON.stringify(page.map(({ id }) => Number(id)))}) chosen
      CROSS JOIN ${DESIGNS_WITH_LIVE}
    WHERE draft.id = chosen.value ORDER BY chosen.key`;
  return rows.map(({ evidence, canned, ...row }) => ({
    ...row,
    errors: Number(row.errors),
    warnings: Number(row.warnings),
    live: row.live === null ? null : Number(row.live),
    latest: row.latest === null ? null : Number(row.latest),
    adopted: row.live !== null && evidence === null,
    grounds: evidence && { evidence, canned: Boolean(canned) },
  }));
}

/** These come as one JSON text, since Prisma takes longer over rows than SQLite does. */
export async function selectDraftIds(db: Db, query: DesignQuery): Promise<number[]> {
  const [found] = await db.$queryRaw<{ ids: string }[]>`
    SELECT json_group_array(draft.id) AS ids ${matching(query, DESIGNS)}`;
  return JSON.parse(found?.ids ?? "[]");
}

/** The same, each with its stage. */
export async function selectStages(db: Db, query: DesignQuery): Promise<[number, Stage][]> {
  const [found] = await db.$queryRaw<{ stages: string }[]>`
    SELECT json_group_array(json_array(draft.id, ${STAGE})) AS stages
    ${matching(query, DESIGNS_WITH_LIVE)}`;
  return JSON.parse(found?.stages ?? "[]");
}

function matching(query: DesignQuery, designs: Prisma.Sql): Prisma.Sql {
  const conditions = [
    query.id
      ? sql`draft.designId = ${query.id}`
      : sql`(design.archivedAt IS NOT NULL) = ${query.archived ? 1 : 0}`,
    query.kind && sql`design.kind = ${query.kind}`,
    query.live && sql`design.liveVersionId IS NOT NULL`,
    query.failingLive && sql`draft.designId IN (${FAILING_LIVE})`,
    query.format && sql`draft.format = ${query.format}`,
    query.division && sql`draft.division = ${query.division}`,
    query.tag && sql`${query.tag} COLLATE NOCASE IN (SELECT value FROM json_each(draft.tags))`,
    query.rule && sql`${query.rule} IN (SELECT value ->> 'rule' FROM json_each(draft.findings))`,
    query.after && sql`design.slug > ${query.after}`,
    query.editedSince && sql`draft.updatedAt >= ${query.editedSince}`,
    query.findings === "errors" && sql`draft.errors > 0`,
    query.findings === "warnings" && sql`draft.warnings > 0`,
    query.findings === "clean" && sql`draft.errors + draft.warnings = 0`,
    // Last, because it is the costliest.
    query.stage && sql`${STAGE} = ${query.stage}`,
  ].filter((condition) => typeof condition === "object");
  const where = join(conditions, " AND ");
  if (!query.q?.trim()) return sql`FROM ${designs} WHERE ${where}`;
  return sql`FROM search CROSS JOIN ${designs}
    WHERE search MATCH ${searchExpression(query.q)} AND draft.id = search.rowid AND ${where}`;
}

function ordering({ q, sort, after }: DesignQuery): Prisma.Sql {
  if (after !== undefined) return sql`design.slug`;
  if (sort === "name") return sql`draft.name COLLATE NOCASE`;
  if (sort === "findings") return sql`draft.errors DESC, draft.warnings DESC`;
  return q?.trim() && !sort ? sql`bm25(search, 20, 6, 6, 1)` : sql`draft.updatedAt DESC`;
}

/** The tags in use, commonest first. */
export async function selectTags(db: Db, limit: number): Promise<string[]> {
  const rows = await db.$queryRaw<{ tag: string }[]>`
    SELECT tag.value AS tag
    FROM Draft draft JOIN json_each(draft.tags) tag
    WHERE draft.designId NOT IN (SELECT id FROM Design WHERE archivedAt IS NOT NULL)
    GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${limit}`;
  return rows.map(({ tag }) => tag);
}
