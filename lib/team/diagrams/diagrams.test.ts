import fc from "fast-check";
import MarkdownIt from "markdown-it";
import mermaid from "mermaid";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { sampleTeam } from "@/test/team-rule-table";
import { makeTeam, type Team } from "../team";
import { TEMPLATE_IDS, templateTeam } from "../templates/templates";
import { diagramsOf } from "./diagrams";

const { unescapeAll } = new MarkdownIt().utils;

const AWKWARD = [
  'Claims [EU] "Lead" (new) {x}',
  "end",
  "#1; #quot; &amp; 50%% off",
  "<b>bold</b> a < b --> c | d",
  "`code` **strong** _soft_ $$x$$ \\n",
  "first\nsecond",
  "研究团队：「审核」；",
  "direction LR",
  'style a fill:#f00; %%{init: {"theme": "dark"}}%%',
  "state x as y <<fork>> [[choice]] ::: note",
  "- 1. fa:fa-car www.example.org ﬂ°°35¶ß",
];

function teamSaying(text: string): Team {
  const escalations = [{ condition: text, target: text, channel: text }];
  return makeTeam({
    coordinator: text,
    members: [
      {
        id: text,
        role: text,
        triggers: [{ value: text }],
        handoffs: [{ condition: text, target: "end" }],
        doneWhen: text,
        escalations,
      },
      { id: "end", handoffs: [{ target: `${text}?` }] },
    ],
    workflows: [
      { name: text, steps: [{ member: "end", onFailure: "escalate" }, { member: text }] },
    ],
  });
}

async function expectParsed(team: Team): Promise<void> {
  const types = [];
  for (const diagram of diagramsOf(team))
    types.push((await mermaid.parse(diagram.mermaid)).diagramType);
  expect(types).toEqual(["flowchart-v2", "stateDiagram", "flowchart-v2", "flowchart-v2"]);
}

/** The text of each label as Mermaid draws it, without the spaces at which it may wrap. */
async function labelsIn(source: string): Promise<string[]> {
  const { svg } = await mermaid.render("picture", source);
  return Array.from(svg.matchAll(/<text\b[^>]*>(.*?)<\/text>/gs), ([, inner = ""]) =>
    unescapeAll(inner.replace(/<[^>]*>|\s/g, "").replaceAll("\\", "\\\\")),
  );
}

async function expectKept(text: string): Promise<void> {
  const team = teamSaying(text);
  await expectParsed(team);
  const shown = text.replace(/\s/g, "");
  if (shown === "") return;
  for (const { id, mermaid: source } of diagramsOf(team)) {
    const kept = (await labelsIn(source)).filter((label) => label === shown);
    expect(kept.length, id).toBeGreaterThanOrEqual(id === "talks" ? 1 : 2);
  }
}

const sourceOf = (team: Team, id: string) =>
  diagramsOf(team).find((diagram) => diagram.id === id)?.mermaid;

describe("Mermaid itself", () => {
  it.each(TEMPLATE_IDS)("parses the diagrams of the %s template", async (id) => {
    for (const language of LANGUAGES) await expectParsed(templateTeam(id, language));
  });

  it("parses the diagrams of an empty team, and of one with nothing filled in", async () => {
    await expectParsed(makeTeam());
    const blank = { handoffs: [{}], escalations: [{ target: "" }], triggers: [{}] };
    await expectParsed(makeTeam({ members: [blank, blank], workflows: [{ steps: [{}, {}] }] }));
  });

  it.each(AWKWARD)("keeps the text %j", expectKept);

  it("keeps any mixture of awkward text", async () => {
    const piece = fc.oneof(
      fc.constantFrom(...AWKWARD.flatMap((text) => text.split(" ")), " ", "\n"),
      fc.string({ maxLength: 3 }),
    );
    const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
    await fc.assert(fc.asyncProperty(text, expectKept), { seed: 4, numRuns: 100 });
  });
});

describe("the diagrams", () => {
  const hub = sampleTeam({
    desk: {
      handoffs: [
        { condition: "ripe == true", target: "picker" },
        { condition: "else", target: "driver" },
      ],
      escalations: [{ condition: "crates > 90", channel: "slack", slaMinutes: 30 }],
    },
    picker: { handoffs: [{ target: "desk" }] },
  });

  it("join two members that talk both ways with one line, and dash a missing one", () => {
    expect(sourceOf(hub, "talks")).toContain(
      'm4["driver (no such member)"]\n  style m4 stroke-dasharray',
    );
    expect(sourceOf(hub, "talks")).toContain("m1 <--> m2\n  m1 --> m4");
  });

  it("show the states from the start to each ending", () => {
    const lines = sourceOf(hub, "states")?.split("\n  ");
    expect(lines).toEqual(
      expect.arrayContaining([
        "[*] --> m1",
        "m1 --> m2 : ripe == true",
        "m3 --> completed",
        "m1 --> escalated",
      ]),
    );
  });

  it("route as a tree, in which a way back is a leaf", () => {
    expect(sourceOf(hub, "routing")).toContain('m1 -->|"otherwise"| m4');
    expect(sourceOf(hub, "routing")).toContain('leaf1(["↪ desk"])\n  m2 --> leaf1');
  });

  it("say who is called, how and how soon", () => {
    expect(sourceOf(hub, "escalations")).toContain(
      'person1(["human · slack<br>within 30 min"])\n  m1 -->|"crates #gt; 90"| person1',
    );
  });

  it("show a coordinator with no handoffs dispatching", () => {
    const team = sampleTeam({ desk: { handoffs: [] }, picker: { handoffs: [] } });
    expect(sourceOf(team, "talks")).toContain("m1 -.-> m2\n  m1 -.-> m3");
  });
});
