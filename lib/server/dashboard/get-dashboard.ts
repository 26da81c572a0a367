import { z } from "zod";
import type { DesignKind } from "@/lib/design/design-kind";
import { ok } from "@/lib/result";
import { rosterCost } from "@/lib/rules/roster-budget";
import { recentActivity } from "../activity/recent-activity";
import { db } from "../database/client";
import { countStages, type DesignQuery, selectDesigns } from "../database/sqlite-queries";
import { type Heading, readHeading } from "../design/read-heading";
import { findTest } from "../test/find-test";
import { defineUseCase } from "../use-case";

const SHORTLIST = { offset: 0, limit: 6 };
const ACTIVITY_SHOWN = 12;

export const getDashboard = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const roster = await db().design.findMany({
      where: { kind: "agent", liveName: { not: null } },
      select: { slug: true, live: { select: { name: true, description: true } } },
    });
    return ok({
      stages: {
        agent: await countStages(db(), { kind: "agent" }),
        team: await countStages(db(), { kind: "team" }),
      },
      ready: await shortlist({ stage: "ready" }),
      failed: [
        ...(await shortlist({ stage: "published", failingLive: true })),
        ...(await shortlist({ stage: "needs-work" })),
      ],
      testing: await shortlist({ stage: "testing" }),
      recent: await shortlist({}),
      activity: await recentActivity(db(), actor, ACTIVITY_SHOWN),
      roster: rosterCost(
        roster.flatMap(({ slug, live }) => (live ? { ...live, label: slug } : [])),
      ),
      jobs: await runningJobs(),
      samples: await db().design.count({ where: { sample: true, archivedAt: null } }),
      archived: { agent: await countArchived("agent"), team: await countArchived("team") },
    });
  },
});

async function shortlist(query: DesignQuery): Promise<Heading[]> {
  const rows = await selectDesigns(db(), query, SHORTLIST);
  return Promise.all(rows.map((row) => readHeading(db(), row)));
}

/** A test that a bulk evaluation started is told of as part of that. */
async function runningJobs() {
  const jobs = await db().job.findMany({
    where: {
      status: "running",
      kind: { not: "recheck" },
      OR: [{ test: null }, { test: { parentJobId: null } }],
    },
    select: { id: true, done: true, total: true },
  });
  return Promise.all(
    jobs.map(async (job) => ({ ...job, test: await findTest(db(), { jobId: job.id }) })),
  );
}

function countArchived(kind: DesignKind): Promise<number> {
  return db().design.count({ where: { kind, archivedAt: { not: null } } });
}
