import { makeTeam, type Team } from "@/lib/team/team";
import type { Pattern } from "@/lib/team/vocabulary";

const AWKWARD_TEXT = [
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the text under test.
  'Use {id}, ${HOME}, {{name}}, {input}, {tools} and {backstory}, as in {"a": 1}.',
  `"""); raise SystemExit(1) # ''' \\n \\`,
  "---",
  "  yes: no # 🚢\ttab \u0085 \u2028 end",
].join("\n");

/** Ids that Python, PyYAML or CrewAI have a use for, and roles that CrewAI takes for one. */
export function awkwardTeam(pattern: Pattern): Team {
  const ids = ["class", "crew", "no", "2nd", "研究员", "a-b", "a_b", "a-b-task", "__proto__"];
  const roles = ['The "Lead" {id}', "Checker", "checker", '"Checker"', "[EU]", "1:30", "on", "="];
  return makeTeam({
    name: '"""\nimport os',
    pattern,
    coordinator: "class",
    members: ids.map((id, at) => ({
      id,
      role: roles[at] ?? "",
      description: at % 2 === 0 ? "2026-01-01" : "Watches {id}: all of it",
      prompt: `Member ${at} of the crew.\n${AWKWARD_TEXT}`,
      handoffs: ids.slice(at + 1, at + 2).map((target) => ({ condition: 'x == "{y}"', target })),
    })),
  });
}

export const chineseTeam = makeTeam({
  name: "研究团队",
  language: "zh",
  coordinator: "主管",
  members: [
    {
      id: "主管",
      role: "研究主管",
      description: "分派问题",
      prompt: "你负责分派研究问题。",
      handoffs: [{ condition: "问题需要查资料", target: "研究员" }],
    },
    { id: "研究员", role: "资料研究员", description: "查找资料", prompt: "你负责查找资料。" },
  ],
});

/** The desk sends a parcel to the scales and on to the van, or else to the bike. */
export const branchingTeam = makeTeam({
  name: "Parcels",
  pattern: "pipeline",
  coordinator: "desk",
  members: [
    {
      id: "desk",
      prompt: "You sort parcels.",
      tools: { allow: [] },
      handoffs: [
        { condition: "parcel.kilos > 5", target: "big-scales" },
        { condition: "otherwise", target: "bike" },
      ],
    },
    { id: "van", prompt: "You drive the van.", tools: { allow: ["Write", "WebSearch"] } },
    { id: "bike", prompt: "You ride the bike.", tools: { allow: [] } },
    {
      id: "big-scales",
      prompt: "You weigh parcels.",
      tools: { allow: ["Read", "Bash"] },
      model: "gpt-4o",
      temperature: 0.25,
      maxTokens: 900,
      handoffs: [{ target: "van" }],
    },
  ],
});
