import { z } from "zod";
import type { DesignKind } from "@/lib/design/design-kind";
import type { Stage } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import { rosterCost } from "@/lib/rules/roster-budget";
import { recentActivity } from "../activity/recent-activity";
import { db } from "../database/client";
import { type DesignQuery, selectDesigns } from "../database/design-queries";
import { selectListings } from "../database/roster-queries";
import { untilMoreThanSaves, whileUnchanged } from "../database/while-unchanged";
import { countStages } from "../design/count-stages";
import { type Heading, headingReader } from "../design/read-heading";
import { findTest } from "../test/find-test";
import { defineUseCase } from "../use-case";

const SHORTLIST = { offset: 0, limit: 6 };
const ACTIVITY_SHOWN = 12;

export const getDashboard = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async (actor) =>
    ok({
      ...(await readDesigns()),
      ...(await readSettled()),
      activity: await recentActivity(actor, ACTIVITY_SHOWN),
      jobs: await runningJobs(),
    }),
});

const readSettled = untilMoreThanSaves(async () => ({
  roster: rosterCost(await selectListings(db())),
  samples: await db().design.count({ where: { sample: true, archivedAt: null } }),
  archived: await countArchived(),
}));

const readDesigns = whileUnchanged(async () => {
  const stages = {
    agent: await countStages({ kind: "agent" }),
    team: await countStages({ kind: "team" }),
  };
  const readHeading = await headingReader(db());
  const shortlist = async (query: DesignQuery): Promise<Heading[]> =>
    Promise.all((await selectDesigns(db(), query, SHORTLIST)).map(readHeading));
  // Finding that there is none would take a pass over them all.
  const at = (stage: Stage) =>
    stages.agent[stage] + stages.team[stage] > 0 ? shortlist({ stage }) : [];
  return {
    stages,
    ready: await at("ready"),
    failed: [
      ...(await shortlist({ stage: "published", failingLive: true })),
      ...(await at("needs-work")),
    ],
    testing: await at("testing"),
    recent: await shortlist({}),
  };
});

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

async function countArchived(): Promise<Record<DesignKind, number>> {
  const kinds = await db().design.findMany({
    where: { archivedAt: { not: null } },
    select: { kind: true },
  });
  const count = (wanted: DesignKind) => kinds.filter(({ kind }) => kind === wanted).length;
  return { agent: count("agent"), team: count("team") };
}
