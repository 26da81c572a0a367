import { expect, it } from "vitest";
import type { Agent } from "@/lib/agent/agent";
import { tideAgent } from "@/test/definition";
import { catalogRow, legionCatalog } from "./catalog";

const HEAD = "| ID | File | Specialty | Task Types |\n|----|------|-----------|------------|";
const PILOT = "| pilot | `agents/pilot.md` | Steers | steering |";
const ROW = "| tides | `agents/tides.md` | Plans sailings. | sea, time |";
const CATALOG = `# Ours  \n\n### Design Division (1 agents)\n\n${HEAD}\n${PILOT}\n\n### Custom Division\n\n${HEAD}\n\n*No custom agents yet.*\n\n---\n\n## Index\n`;

function enter(catalog: string | null, fields: Partial<Agent>) {
  const agent = tideAgent({ tags: ["sea", "time"], ...fields });
  return legionCatalog.update(catalog, [{ agent, path: "agents/tides.md" }]);
}

it.each(["\n", "\r\n"])("appends the row and raises the count, with %j line ends", (end) => {
  const expected = CATALOG.replace("(1 agents)", "(2 agents)").replace(PILOT, `${PILOT}\n${ROW}`);
  expect(enter(CATALOG.replaceAll("\n", end), { division: "Design" })).toBe(
    expected.replaceAll("\n", end),
  );
});

it("drops the note that there are none with the first custom row", () => {
  expect(enter(CATALOG, {})).toBe(CATALOG.replace("\n\n*No custom agents yet.*", `\n${ROW}`));
});

it("replaces the row when the agent is entered again", () => {
  const once = enter(CATALOG, { division: "Design", tags: ["old"] });
  expect(enter(once, { division: "Design" })).toBe(enter(CATALOG, { division: "Design" }));
});

it("moves the row when the division has changed", () => {
  expect(enter(enter(CATALOG, { division: "Design" }), {})).toBe(
    enter(CATALOG, {})?.replace("(1 agents)", "(1 agent)"),
  );
});

it("creates a missing catalog", () => {
  expect(enter(null, { division: "Testing" })).toBe(
    `# Agent Catalog\n\n### Testing Division (1 agent)\n\n${HEAD}\n${ROW}\n`,
  );
});

it("keeps any description in one cell, without its trigger clauses", () => {
  const agent = tideAgent({ description: "Ebb | flow\n<b>now. TRIGGER for tides." });
  expect(catalogRow(agent, "agents/tides.md")).toBe(
    "| tides | `agents/tides.md` | Ebb \\| flow \\<b>now. |  |",
  );
});
