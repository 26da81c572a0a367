import fs from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import type { Formula } from "@/lib/catalog/formula/formula";
import { STARTERS } from "@/lib/catalog/formula/starters";
import { skillFileOf } from "@/lib/catalog/skill-spec";
import { TIDES_SPEC } from "@/test/sample-spec";
import { homeWith, lockText, skillText } from "@/test/skills-home";
import { auditTrail, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { addSkillFolder } from "./add-skill-folder";
import { getCatalog } from "./get-catalog";
import { openTools } from "./open-tools";
import { readCatalog } from "./read-catalog";
import { readSkillTexts } from "./read-skill-texts";
import { saveDataSource } from "./save-data-source";
import { saveFormula } from "./save-formula";
import { saveSkillSpec } from "./save-skill-spec";
import { setEntryArchived } from "./set-entry-archived";

studioForEachTest();
beforeEach(() => void homeWith({}));

const DCF = STARTERS[0].formula;
const listed = async (id: string) => (await readCatalog(db())).find((one) => one.id === id);

async function call(id: string, input: Record<string, string | number | number[]>) {
  const opened = await openTools(db(), [id, "Bash", "skill:tides"]);
  if ("fault" in opened) return opened.fault;
  expect(opened.tools.map((tool) => tool.id)).toEqual([id]);
  return opened.tools[0]?.call(input, new AbortController().signal);
}

describe("a formula", () => {
  const input = { cash_flows: [110, 121], discount_rate: "10%", terminal_growth: 0, net_debt: 50 };

  it("is a tool that gives its outputs, and refuses what it cannot work out", async () => {
    const { id } = must(await saveFormula(owner, { formula: DCF }));
    expect(id).toBe("mcp__muster__discounted_cash_flow");
    expect(await call(id, input)).toEqual({
      isError: false,
      output: {
        present_value: 200,
        terminal_value: 1210,
        enterprise_value: 1200,
        equity_value: 1150,
      },
    });
    expect(await call(id, { ...input, terminal_growth: 0.2 })).toEqual({
      isError: true,
      output:
        "`terminal_value` cannot be worked out. The discount rate must exceed the terminal growth.",
    });
    expect(await call(id, { ...input, net_debt: "" })).toMatchObject({
      output: expect.stringMatching(/^`net_debt` is missing/),
    });
  });

  it("in another script has names that a provider accepts", async () => {
    const formula: Formula = {
      title: "利润率",
      description: "",
      inputs: [{ name: "利润", type: "number", description: "元", choices: [] }],
      outputs: [{ name: "比率", expression: "利润 / 200", description: "" }],
      examples: [{ inputs: { 利润: "50" }, expected: { 比率: "25%" } }],
    };
    const { id } = must(await saveFormula(owner, { formula }));
    expect(id).toMatch(/^mcp__muster__li_run_[a-z]+$/);
    expect((await listed(id))?.inputSchema?.properties).toEqual({
      li_run: { type: "number", description: "利润: 元" },
    });
    expect(await call(id, { li_run: 20 })).toEqual({ isError: false, output: { 比率: 0.1 } });
  });

  it("saves unfinished, but is not opened", async () => {
    const { id } = must(await saveFormula(owner, { formula: { ...DCF, examples: [] } }));
    expect((await listed(id))?.unbindable).toBe("It has no worked example yet.");
    expect(await call(id, input)).toMatchObject({
      area: "configuration",
      cause: "tool-unavailable",
    });
  });

  it("keeps its id and fingerprint through a new title, and refuses a stale save", async () => {
    const base = must(await saveFormula(owner, { formula: DCF }));
    const before = (await listed(base.id))?.fingerprint;
    const next = must(await saveFormula(owner, { formula: { ...DCF, title: "Worth" }, base }));
    expect(await listed(base.id)).toMatchObject({ title: "Worth", fingerprint: before });
    expect(await saveFormula(owner, { formula: DCF, base })).toMatchObject(refusal("conflict"));
    const formula = { ...DCF, outputs: DCF.outputs.slice(0, 3) };
    must(await saveFormula(owner, { formula, base: next }));
    expect((await listed(base.id))?.fingerprint).not.toBe(before);
  });

  it("never takes the name of the built-in one", async () => {
    const saved = must(await saveFormula(owner, { formula: { ...DCF, title: "Lead score" } }));
    expect(saved.id).toBe("mcp__muster__lead_score_2");
  });

  it("is archived and restored", async () => {
    const { id, name } = must(await saveFormula(owner, { formula: DCF }));
    must(await setEntryArchived(owner, { kind: "formula", name, isArchived: true }));
    expect(await listed(id)).toBeUndefined();
    expect(must(await getCatalog(owner, {})).archived).toEqual([{ kind: "formula", name }]);
    must(await setEntryArchived(owner, { kind: "formula", name, isArchived: false }));
    expect((await listed(id))?.unbindable).toBeNull();
    expect(await auditTrail()).toEqual(["catalog.added", "catalog.archived", "catalog.restored"]);
  });
});

describe("a skill", () => {
  it("comes from a folder, a lock file, or a folder that an owner adds", async () => {
    const home = homeWith({
      "skills/tides/SKILL.md": skillText("tides"),
      ".skill-lock.json": lockText({ winds: { source: "crew/skills", sourceType: "github" } }),
      "more/knots/SKILL.md": skillText("knots", "Ties knots."),
    });
    expect(await addSkillFolder(owner, { folder: home })).toMatchObject(refusal("not_found"));
    must(await addSkillFolder(owner, { folder: "~/.agents/more/" }));
    const skills = (await readCatalog(db())).filter(({ kind }) => kind === "skill");
    expect(skills.map(({ id }) => id)).toEqual(["skill:winds", "skill:tides", "skill:knots"]);
    expect([...(await readSkillTexts(db(), ["skill:knots", "skill:winds"]))]).toEqual([
      ["skill:knots", skillText("knots", "Ties knots.")],
    ]);
  });

  it("has what its scripts reach marked as undeclared, until that is registered", async () => {
    homeWith({
      "skills/tides/SKILL.md": skillText("tides"),
      "skills/tides/scripts/get.py": 'get("https://api.tidewatch.org/v1")',
    });
    expect((await listed("skill:tides"))?.undeclared).toEqual(["api.tidewatch.org"]);
    const source = { title: "Tide Watch", description: "", hosts: ["https://www.tidewatch.org/"] };
    must(await saveDataSource(owner, { source }));
    expect(await listed("skill:tides")).toMatchObject({
      undeclared: [],
      dataSource: { name: "Tide Watch", isRegistered: true },
    });
    expect((await listed("data:tide-watch"))?.kind).toBe("data");
  });

  it("cannot be bound as a spec, nor as the spec's file, but only once it is written", async () => {
    const { id } = must(await saveSkillSpec(owner, { spec: TIDES_SPEC }));
    expect((await listed(id))?.unbindable).toMatch(/^It is only a spec/);
    const home = homeWith({ "skills/tide-height/SKILL.md": skillFileOf(TIDES_SPEC) });
    expect((await listed(id))?.unbindable).toBe("Its SKILL.md still says `status: spec`.");
    const written = skillFileOf(TIDES_SPEC).replace("  status: spec\n", "");
    fs.writeFileSync(path.join(home, ".agents/skills/tide-height/SKILL.md"), written);
    expect(await listed(id)).toMatchObject({
      unbindable: null,
      description: TIDES_SPEC.description,
      outputs: ["height"],
      dataSource: null,
    });
  });

  it("is specified with an outside source only once that is declared and accepted", async () => {
    const silent = { ...TIDES_SPEC, description: "Fetches https://tidewatch.org/today." };
    expect(await saveSkillSpec(owner, { spec: silent })).toMatchObject(refusal("invalid"));
    const spec = { ...TIDES_SPEC, dataSource: "Tide Watch" };
    expect(await saveSkillSpec(owner, { spec })).toMatchObject(refusal("invalid"));
    const { id } = must(await saveSkillSpec(owner, { spec, acceptsOutside: true }));
    expect(await listed(id)).toMatchObject({
      description: `${spec.description} Data source: Tide Watch.`,
      dataSource: { name: "Tide Watch", isRegistered: false },
      undeclared: [],
    });
  });
});
