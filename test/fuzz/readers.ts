import { renderBlocks } from "@/components/preview/render-markdown";
import { readCaseFile } from "@/lib/behaviour/files/read-case-file";
import { readRecordings } from "@/lib/behaviour/recorded/read-recordings";
import { parseExpression } from "@/lib/catalog/formula/parse-expression";
import { FormulaError } from "@/lib/catalog/formula/value";
import { changeContent, contentOf, readContent } from "@/lib/formats/agent-content";
import { convertContent } from "@/lib/formats/convert";
import { discover } from "@/lib/formats/discover";
import type { TeamFormatId } from "@/lib/formats/format-id";
import { FORMAT_IDS, type FormatId, TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import { legionCatalog } from "@/lib/formats/legion/catalog";
import { movedFiles } from "@/lib/formats/team/convert-team";
import { changeTeam, readTeam, teamContentOf } from "@/lib/formats/team/team-content";
import { TEAM_FORMATS } from "@/lib/formats/team/team-formats";
import { readHistory } from "@/lib/history/read/read-history";
import { mergeContent } from "@/lib/release/merge-content";
import { parseDescription } from "@/lib/routing/description";
import { checkContent } from "@/lib/rules/check";
import { checkTeam } from "@/lib/rules/team/check-team";
import { jsonSettings } from "@/lib/ship/formula-config/json-settings";
import type { SettingsSyntax } from "@/lib/ship/formula-config/settings-syntax";
import { tomlSettings } from "@/lib/ship/formula-config/toml-settings";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { rawFile, tideAgent } from "../definition";
import { deskTeam } from "../desk-team";

/** Something of ours that takes a person's text, and must answer whatever that text is. */
export interface Reader {
  name: string;
  /** A text that it reads well, to be spoilt. */
  sample: string;
  read(text: string): unknown;
}

const DESCRIPTION = `Reads tide tables. TRIGGER for "high water", ebb. DO NOT TRIGGER for weather (use forecaster). <example>user: When is high tide? assistant: At six.</example>`;
const AGENT = tideAgent({
  description: DESCRIPTION,
  tools: { allow: ["Read", "mcp__port__tides"], deny: ["Bash"] },
  model: "sonnet",
  color: "blue",
  prompt: "# Tides\n\nYou read `tables.md` for {{port}}.\n\n- Give the time.\n",
});
const ENTRY = { agent: AGENT, path: "agents/tide-reader.md" };

function agentReader(id: FormatId): Reader {
  const [file] = FORMATS[id].write(AGENT, "tide-reader").files;
  return {
    name: `an agent for ${id}`,
    sample: file.text,
    read(text) {
      discover([rawFile(file.path, text)]);
      const content = contentOf({ ...file, text }, id);
      checkContent(content);
      changeContent(content, { description: "Reads: tides.", model: "haiku", prompt: "Read." });
      if (!readContent(content).failure)
        convertContent(content, id === "codex" ? "claude" : "codex");
    },
  };
}

/** One for each name of file in the bundle. */
function teamReaders(id: TeamFormatId): Reader[] {
  const { files } = TEAM_FORMATS[id].write(deskTeam());
  const byName = new Map(files.map((file) => [file.path.replace(/^.*\//, ""), file]));
  return [...byName.values()].map(({ path, text: sample }) => ({
    name: `${path} of a team for ${id}`,
    sample,
    read(text) {
      const spoilt = movedFiles(files, (same) => same);
      for (const file of spoilt) if (file.path === path) file.text = text;
      TEAM_FORMATS[id].findBundles(spoilt, true);
      const content = teamContentOf(spoilt, id);
      checkTeam(content);
      const { team, failure } = readTeam(content);
      if (!failure) changeTeam(content, { ...team, description: "Pays: claims." });
    },
  }));
}

function settingsReader(name: string, syntax: SettingsSyntax, sample: string): Reader {
  const [path, entry] = [["servers", "muster"], { command: "muster" }] as const;
  return {
    name,
    sample,
    read: (text) => syntax.read(text) && syntax.remove(syntax.add(text, path, entry), path, entry),
  };
}

function historyReader(path: string, sample: string): Reader {
  const read = (text: string) => readHistory([rawFile(path, text)], async () => {});
  return { name: `history in ${path}`, sample, read };
}

function casesReader(path: string, sample: string): Reader {
  return { name: path, sample, read: (text) => readCaseFile(rawFile(path, text), ["tide-reader"]) };
}

function readFormula(text: string): void {
  try {
    parseExpression(text);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
  }
}

function merge(text: string): unknown {
  const [file] = FORMATS.claude.write(AGENT, "tide-reader").files;
  const side = (own: string) => contentOf({ ...file, text: own }, "claude");
  return mergeContent(side(file.text), side(text), side(file.text.replaceAll("tide", "ebb")));
}

export const READERS: Reader[] = [
  ...FORMAT_IDS.map(agentReader),
  ...TEAM_FORMAT_IDS.flatMap(teamReaders),
  casesReader("cases.csv", 'prompt,expected,contains\n"High tide, Dover?",tide-reader,six\n'),
  casesReader(
    "cases.jsonl",
    '{"input": "High tide?", "assertions": [{"kind": "contains", "text": "six"}]}\n',
  ),
  casesReader("evals.json", '{"should_trigger": ["High tide?"], "should_not_trigger": ["Rain?"]}'),
  historyReader("log.csv", "time,prompt,agent,skills\n2026-01-02,High tide?,tide-reader,tides\n"),
  historyReader("log.jsonl", '{"prompt": "High tide?", "agent": "tide-reader", "skills": ["a"]}\n'),
  historyReader(
    ".guild/runs/a/events.ndjson",
    '{"event": "UserPromptSubmit", "prompt": "Tide?"}\n',
  ),
  historyReader(
    ".guild/reflections/a.md",
    "---\nproposals:\n  missing_specialist:\n    - tides\n---\n# Gaps\n\n- No one reads tides.\n",
  ),
  {
    name: "a recorded answer",
    sample: '{"type": "result", "result": "At six."}\n',
    read: (text) => readRecordings([rawFile("answer.jsonl", text)], [], "tide-reader"),
  },
  {
    name: "a condition",
    sample: 'claim.total >= 1,000 and (tier in ["a", "b"] or not urgent)',
    read: parseCondition,
  },
  {
    name: "a formula",
    sample: 'if(total > 10, round(total * 1.2, 2), sum([1, 2])) & "a"',
    read: readFormula,
  },
  { name: "a description", sample: DESCRIPTION, read: parseDescription },
  { name: "the preview", sample: AGENT.prompt, read: renderBlocks },
  {
    name: "a merge",
    sample: FORMATS.claude.write(AGENT, "tide-reader").files[0].text,
    read: merge,
  },
  {
    name: "Legion's catalog",
    sample: legionCatalog.update(null, [ENTRY]) ?? "",
    read(text) {
      legionCatalog.remove?.(legionCatalog.update(text, [ENTRY]) ?? text, [ENTRY.path], text);
    },
  },
  settingsReader(
    "settings in JSON",
    jsonSettings,
    '{\n  // Ours\n  "servers": { "a": { "args": ["b"] } }\n}\n',
  ),
  settingsReader(
    "settings in TOML",
    tomlSettings,
    'model = "a" # Ours\n\n[servers.a]\nargs = ["b"]\n',
  ),
];
