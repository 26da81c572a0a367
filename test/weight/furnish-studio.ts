// Run with a data folder and the studio's address. Gives every page something to show, and prints
// a `Furnished`. It is a process of its own because the test fixtures that it uses import Vitest.
import fs from "node:fs";
import path from "node:path";
import { LEAD_SCORE } from "@/lib/catalog/formula/lead-score";
import { blankTemplate } from "@/lib/catalog/template/template";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { ok } from "@/lib/result";
import { sessionCookie } from "@/lib/server/account/session-cookie";
import { setStudioMode } from "@/lib/server/account/studio-mode";
import { saveFormula } from "@/lib/server/catalog/save-formula";
import { saveServer } from "@/lib/server/catalog/save-server";
import { saveSkillSpec } from "@/lib/server/catalog/save-skill-spec";
import { closeDatabase, transaction } from "@/lib/server/database/client";
import { openStudio } from "@/lib/server/database/open-studio";
import { insertDesign } from "@/lib/server/design/insert-design";
import { evaluateDesign } from "@/lib/server/evaluation/evaluate-design";
import { applyInstall } from "@/lib/server/install/apply-install";
import { startBulkJob } from "@/lib/server/job/start-bulk-job";
import { requestReview } from "@/lib/server/review/request-review";
import { saveTarget } from "@/lib/server/target/save-target";
import { saveTemplate } from "@/lib/server/template/save-template";
import { startThread } from "@/lib/server/thread/start-thread";
import { templateTeam } from "@/lib/team/templates/templates";
import { invite, join, setUpOwner, whoIs } from "../accounts";
import { share } from "../guests";
import { HARBOUR_COMMAND } from "../mcp-server";
import { TIDES_SPEC } from "../sample-spec";
import { addAgents, edit, finishJob, MIGRATIONS, must, owner, release } from "../studio";
import type { Furnished } from "./pages";

const [data = "", publicUrl = ""] = process.argv.slice(2);
must(openStudio(data, MIGRATIONS));
setStudioMode({ isTeam: true, publicUrl });
const { session } = await setUpOwner();
const reviewer = await whoIs(await join("reviewer", "Reviewer"));

const [agent, team, target] = ["tides", "sales", "harbour"];
await addAgents(agent, "buoys", "berths");
await release(agent);
await edit(agent, "UTC", "GMT");
const { review } = must(await requestReview(owner, { slug: agent, reviewers: [reviewer.id] }));
const remark = { body: "Is **GMT** right in summer?" };
must(await startThread(owner, { slug: agent, version: null, anchor: { kind: "design" }, remark }));

const content = createTeamContent(templateTeam("sales", "en"), "muster");
must(await transaction(async (tx) => ok(await insertDesign(tx, content, { slug: team }))));
must(await evaluateDesign(owner, { slug: team }));

const address = path.join(path.dirname(data), target);
fs.mkdirSync(address, { recursive: true });
must(await saveTarget(owner, { name: target, kind: "folder", address, hosts: ["claude"] }));
must(
  await applyInstall(owner, {
    target,
    request: { action: "install", designs: [{ slug: agent }] },
    consents: [],
  }),
);

const job = must(await startBulkJob(owner, { kind: "evaluate", slugs: ["buoys"] }));
await finishJob(job);

const formula = must(
  await saveFormula(owner, { formula: { ...LEAD_SCORE, title: "Berth score" } }),
);
const spec = must(await saveSkillSpec(owner, { spec: TIDES_SPEC, acceptsOutside: true }));
const server = { name: "harbour", address: HARBOUR_COMMAND, secrets: [], dataSource: "" };
must(await saveServer(owner, server));
const template = must(
  await saveTemplate(owner, { template: { ...blankTemplate(), name: "House style" } }),
);

const furnished: Furnished = {
  cookie: { name: sessionCookie().name, value: encodeURIComponent(session) },
  addresses: {
    "/agents/[slug]": `/agents/${agent}`,
    "/teams/[slug]": `/teams/${team}`,
    "/targets/[name]": `/targets/${target}`,
    "/formulas/[name]": `/formulas/${formula.name}`,
    "/skills/[name]": `/skills/${spec.name}`,
    "/servers/[name]": `/servers/${server.name}`,
    "/templates/[id]": `/templates/${template.id}`,
    "/reviews/[id]": `/reviews/${review}`,
    "/jobs/[id]": `/jobs/${job.jobId}`,
    "/invitation/[token]": `/invitation/${(await invite("viewer")).token}`,
    "/s/[agent]": `/s/${(await share({ slug: agent, access: "comment" })).token}`,
    "/s/[team]": `/s/${(await share({ slug: team, access: "view" })).token}`,
    "[number]": "1",
  },
};
await closeDatabase();
console.log(JSON.stringify(furnished));
