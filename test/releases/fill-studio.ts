import { LEAD_SCORE } from "@/lib/catalog/formula/lead-score";
import { blankTemplate } from "@/lib/catalog/template/template";
import { addCases } from "@/lib/server/behaviour/add-cases";
import { saveFormula } from "@/lib/server/catalog/save-formula";
import { saveSkillSpec } from "@/lib/server/catalog/save-skill-spec";
import { archiveDesigns } from "@/lib/server/design/archive-designs";
import { changeSlug } from "@/lib/server/design/change-slug";
import { addHistory } from "@/lib/server/history/add-history";
import { startAnalysis } from "@/lib/server/history/start-analysis";
import { applyInstall } from "@/lib/server/install/apply-install";
import { runJob } from "@/lib/server/job/run-job";
import { saveModel } from "@/lib/server/model/save-model";
import { decideReview } from "@/lib/server/review/decide-review";
import { startTeam } from "@/lib/server/roster/start-team";
import { tuneRule } from "@/lib/server/settings/tune-rule";
import { saveTarget } from "@/lib/server/target/save-target";
import { saveTemplate } from "@/lib/server/template/save-template";
import { recordOutputs } from "@/lib/server/test/record-outputs";
import { createToken } from "@/lib/server/token/create-token";
import { otherSlug, setScene, slug } from "../access/scene";
import { rawFile } from "../definition";
import { deskTeam } from "../desk-team";
import { FAKE_TOKEN, fakeGateway } from "../fake-gateway";
import { versionOf } from "../gateway-target";
import { TIDES_SPEC } from "../sample-spec";
import { importFiles, must, owner } from "../studio";
import type { Keys } from "./release";

const MODEL_KEY = "a-key-for-tests";
const CHINESE =
  "---\r\nname: haitu\r\ndescription: 核对海图。需要海图时使用。\r\n---\r\n\r\n你核对海图。\r\n";

/** Puts something in every table, through the use cases. `project` is an empty folder. */
export async function fillStudio(project: string): Promise<Keys> {
  const { callers, review, link, job } = await setScene();
  await runJob(job);
  must(await decideReview(callers.reviewer, { review, version: 3, kind: "approved" }));

  const withMark = { path: "crew/haitu.md", bytes: Buffer.from(`\ufeff${CHINESE}`, "utf16le") };
  await importFiles([withMark], { adopt: true });
  must(await changeSlug(owner, { slug: "haitu", to: "charts" }));
  must(await archiveDesigns(owner, { slugs: ["charts"] }));
  const picks = [{ slug, version: 1, seat: "tester" as const }];
  must(await startTeam(owner, { task: "Plan a sailing.", picks }));

  const cases = rawFile("cases.csv", "input,contains\nWhen is high water?,six\n");
  must(await addCases(owner, { slug: otherSlug, file: cases }));
  const outputs = [{ text: "At six." }];
  await runJob(must(await recordOutputs(owner, { slug: otherSlug, outputs })).jobId);
  const log = rawFile("log.csv", "task,prompt,agent\nvoyage,When do we sail?,tides\n");
  must(await addHistory(owner, { files: [log] }));
  await runJob(must(await startAnalysis(owner, {})).jobId);
  must(await saveTemplate(owner, { template: { ...blankTemplate(), name: "House style" } }));
  must(await saveFormula(owner, { formula: LEAD_SCORE }));
  must(await saveSkillSpec(owner, { spec: TIDES_SPEC }));
  must(await tuneRule(owner, { rule: "secret", level: "off" }));

  const folder = must(
    await saveTarget(owner, {
      name: "harbour",
      kind: "folder",
      address: project,
      hosts: ["claude"],
    }),
  );
  const request = { action: "install" as const, designs: [{ slug }] };
  must(await applyInstall(owner, { target: folder.name, request }));
  const { address } = await fakeGateway();
  const token = { value: FAKE_TOKEN };
  const gateway = must(await saveTarget(owner, { name: "claw", kind: "gateway", address, token }));
  const team = { target: gateway.name, request: await versionOf(deskTeam()) };
  must(await applyInstall(owner, { ...team, consentKinds: ["manager_tools", "wider_access"] }));

  const endpoint = { address: "models.test", modelId: "small", timeoutSeconds: 9 };
  const key = { value: MODEL_KEY };
  must(await saveModel(owner, { provider: "ollama", ...endpoint, key, makeDefault: true }));
  const { secret } = must(await createToken(owner, { name: "Nightly", scopes: ["write"] }));
  return { link: link.token, apiToken: secret, modelKey: MODEL_KEY };
}
