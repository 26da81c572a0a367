import { describe, expect, it } from "vitest";
import { contentFrom, withFrontmatter } from "@/test/definition";
import { sampleTeam } from "@/test/team-rule-table";
import { ANY_FORMAT_IDS, type AnyFormatId } from "../format-id";
import { planExport } from "../plan-export";
import { createTeamContent } from "./team-content";

const ORCHARD = { label: "orchard", content: createTeamContent(sampleTeam(), "muster") };
const PICKER = {
  label: "picker.md",
  content: contentFrom(
    withFrontmatter("name: picker", "description: Picks."),
    "claude",
    "picker.md",
  ),
};

function plan(sources: Parameters<typeof planExport>[0], to: AnyFormatId) {
  return planExport(sources, to, { allowWider: true }).items;
}

it.each(ANY_FORMAT_IDS)("gives teams of one name, and an agent, their own paths as %s", (to) => {
  const items = plan([ORCHARD, ORCHARD, PICKER, ORCHARD], to).filter(({ refused }) => !refused);
  const paths = items.flatMap(({ files }) => files.map(({ path }) => path.toLowerCase()));
  expect(items.filter(({ kind }) => kind === "team")).toHaveLength(3);
  expect(new Set(paths).size).toBe(paths.length);
});

it("renames a member whose name is taken, in its colleagues' prompts too", () => {
  const [, team] = plan([ORCHARD, PICKER], "claude");
  expect(team?.indexed.map(({ agent }) => agent.name)).toEqual([
    "desk",
    "orchard-orders-picker",
    "packer",
  ]);
  expect(team?.files[0].text).toContain("`orchard-orders-picker`");
  expect(team?.losses[0]?.message).toContain("Another agent in this export is called `picker`");
});

it("refuses a team that would be allowed more, until that is accepted", () => {
  const [item] = planExport([ORCHARD], "codex", { allowWider: false }).items;
  expect(item).toMatchObject({ awaitsConsent: true, refused: expect.stringContaining("more") });
});

describe("a team in its own format", () => {
  it("loses what only its sidecar holds", () => {
    const content = createTeamContent(sampleTeam({ owner: "Orchard office" }), "openclaw");
    const [item] = plan([{ label: "orchard", content }], "openclaw");
    expect(item?.files.map(({ text }) => text)).toEqual(content.files.map(({ text }) => text));
    const fields = item?.losses.map(({ field }) => field);
    expect(fields).toEqual(expect.arrayContaining(["owner", "scenarios"]));
    expect(fields).not.toContain("prompt");
  });

  it("loses nothing without one", () => {
    expect(plan([ORCHARD], "muster")[0]?.losses).toEqual([]);
  });
});
