import { describe, expect, it } from "vitest";
import { contentFrom, tideAgent, withFrontmatter } from "@/test/definition";
import { changeContent, contentOf, createContent, readContent } from "./agent-content";
import { convertContent } from "./convert";
import { FORMAT_IDS, type FormatId } from "./format-id";

function convert(from: FormatId, lines: string, to: FormatId) {
  const text =
    from === "codex"
      ? `name = "tides"\ndescription = "Plans."\ndeveloper_instructions = "Read."\n${lines}\n`
      : withFrontmatter("name: tides", "description: Plans.", lines);
  const conversion = convertContent(contentFrom(text, from), to);
  const [file] = conversion.files;
  const widens = conversion.losses.some((loss) => loss.widens);
  return { ...conversion, ...file, widens, agent: readContent(contentOf(file, to)).agent };
}

describe("a read-only agent", () => {
  const lines = "tools: Read, Grep, Glob\nmodel: inherit\ncolor: green\nberth: four # ask Ines";

  it("becomes an OpenCode allowlist, with the catch-all first", () => {
    const { path, text, losses, kept } = convert("claude", lines, "opencode");
    expect(path).toBe(".opencode/agents/tides.md");
    expect(text).toBe(
      withFrontmatter(
        'description: Plans.\nmode: subagent\ncolor: "#22c55e"',
        'permission:\n  "*": deny\n  read: allow\n  grep: allow\n  glob: allow',
      ),
    );
    expect(losses.map(({ field, fate }) => `${field} ${fate}`)).toEqual([
      "model approximated",
      "color approximated",
      "berth lost",
    ]);
    expect(kept).toEqual(["name", "description", "prompt", "tools"]);
  });

  it("widens only where nothing can enforce it", () => {
    expect(FORMAT_IDS.filter((to) => convert("claude", lines, to).widens)).toEqual([
      "codex",
      "skill",
    ]);
  });
});

describe("tools", () => {
  it.each<[FormatId, string, FormatId, string, boolean]>([
    ["claude", "tools: Read, Edit", "opencode", "edit: allow", true],
    ["claude", "tools: Read, Write", "opencode", "edit: allow", false],
    ["copilot", 'tools: [read, "Port Charts"]', "claude", "tools: Read\n", false],
    ["claude", "tools: Write, Edit", "opencode", "edit: allow", false],
    [
      "claude",
      "tools: Bash(git diff:*)",
      "opencode",
      'bash:\n    "*": deny\n    "git diff *": allow',
      false,
    ],
    ["claude", "tools: Agent(pilot)", "opencode", 'task:\n    "*": deny\n    pilot: allow', false],
    ["claude", "tools: mcp__port__list", "opencode", "port_list: allow", false],
    ["claude", "disallowedTools: Write", "opencode", "permission:\n  edit: deny", false],
    ["claude", "tools: Bash(git diff:*)", "gemini", "- run_shell_command", true],
    ["claude", "tools: mcp__port, Agent", "gemini", "tools:\n  - mcp_port_*\n---", false],
    [
      "claude",
      "tools: Read, Bash\ndisallowedTools: Bash(rm:*)",
      "gemini",
      "- read_file\n---",
      false,
    ],
    ["claude", "tools: []", "gemini", "tools: []", false],
    ["claude", "tools: WebFetch, WebSearch", "copilot", "tools:\n  - web\n---", false],
    ["claude", "tools: Edit", "copilot", "- edit", true],
    ["claude", "tools: Read, Edit", "cursor", "Plans.\n---", true],
    ["claude", "tools: []", "cursor", "readonly: true", true],
    ["claude", "disallowedTools: Bash", "codex", "shell_tool = false", false],
    ["claude", "disallowedTools: Bash", "guild", "disallowedTools: Bash", true],
    ["claude", "permissionMode: plan", "opencode", "mode: subagent\n---", true],
    ["claude", "permissionMode: plan", "legion", "permissionMode: plan", false],
    [
      "opencode",
      "tools:\n  write: false",
      "claude",
      "disallowedTools: Write, Edit, NotebookEdit",
      false,
    ],
    ["opencode", 'permission:\n  read: allow\n  "*": deny', "claude", "tools: []", false],
    ["opencode", "permission:\n  bash: ask", "claude", "Plans.\n---", true],
    ["opencode", 'permission:\n  edit:\n    "*.env": deny', "claude", "Plans.\n---", true],
    [
      "opencode",
      'permission:\n  bash:\n    "*": deny\n    ls: allow',
      "claude",
      "disallowedTools: Bash",
      true,
    ],
    ["codex", 'sandbox_mode = "read-only"', "claude", "disallowedTools: Write, Edit", true],
    ["codex", 'sandbox_mode = "read-only"', "cursor", "readonly: true", false],
    ["codex", 'sandbox_mode = "workspace-write"', "claude", "Plans.\n---", false],
    ["cursor", "readonly: true", "opencode", "edit: deny\n  bash: deny", false],
    [
      "copilot",
      "tools: [search, githubRepo, port/list]",
      "claude",
      "tools: Grep, Glob, mcp__port__list",
      false,
    ],
    ["copilot", "tools: [agent]\nagents: [pilot]", "claude", "tools: Agent", true],
    ["skill", "allowed-tools: Read", "claude", "Plans.\n---", false],
  ])("of %s with %j, as %s, give %j (widens: %s)", (from, lines, to, written, widens) => {
    expect(convert(from, lines, to)).toMatchObject({
      text: expect.stringContaining(written),
      widens,
    });
  });
});

it.each<[FormatId, string, FormatId, object]>([
  ["claude", "model: haiku", "opencode", { model: "anthropic/claude-haiku-4-5" }],
  ["claude", "model: opus", "gemini", { model: null }],
  ["codex", 'model = "gpt-5.4"', "opencode", { model: "openai/gpt-5.4" }],
  ["codex", 'model = "gpt-5.4"', "claude", { model: null }],
  ["copilot", "model: [Claude Sonnet 4.5 (copilot), GPT-5]", "claude", { model: "sonnet" }],
  ["opencode", 'color: "#1040e0"', "claude", { color: "blue" }],
  ["claude", "color: teal", "legion", { color: "cyan" }],
  ["claude", "color: plaid", "opencode", { color: null }],
  ["claude", "maxTurns: 4", "gemini", { hosts: { gemini: { max_turns: 4 } } }],
  ["claude", "name: Tide Reader", "gemini", { name: "tide-reader" }],
  ["claude", "name: plan", "opencode", { name: "plan-agent" }],
])("translates %s's %j for %s, and says so", (from, lines, to, fields) => {
  const { agent, losses } = convert(from, lines, to);
  expect(agent).toMatchObject(fields);
  expect(losses).not.toEqual([]);
});

it.each(FORMAT_IDS)("keeps awkward text the same as %s", (to) => {
  const text = {
    description: 'Charts [N] | "deep" <i>water</i>: #1 --- \\',
    prompt: 'Open D:\\tides\\new.csv for /ports/{id}.\n\n---\nFence with """ or \'\'\'."',
  };
  const { files } = convertContent(createContent(tideAgent(text), "muster"), to);
  expect(readContent(contentOf(files[0], to)).agent).toMatchObject(text);
});

it("respells the variables that Gemini CLI would fail on", () => {
  const variable = (name: string) => `$\u007b${name}}`;
  const prompt = ["HOME", "port", "query"].map(variable).join(" ");
  const { files, losses } = convertContent(
    createContent(tideAgent({ prompt }), "claude"),
    "gemini",
  );
  expect(files[0].text).toContain(`$HOME ${variable(" port ")} ${variable("query")}`);
  expect(losses).toMatchObject([{ field: "prompt" }]);
});

it("translates what a person typed into a muster file, though it names the host as its target", () => {
  const typed = createContent(tideAgent({ model: "opus", targets: ["opencode"] }), "muster");
  expect(convertContent(typed, "opencode").files[0].text).toContain("model: anthropic/");
});

describe("to its own format", () => {
  const text = `\n${withFrontmatter("name: Tides", "description: Covers: neaps")}`;

  it.each([
    ["/p/.claude/agents/sea/Old Name.md", ".claude/agents/sea/Old Name.md"],
    ["elsewhere/deep/a.md", ".claude/agents/a.md"],
    [".claude/agents/../../../a.md", ".claude/agents/a.md"],
  ])("%s keeps its text and goes to %s", (source, path) => {
    expect(convertContent(contentFrom(text, "claude", source), "claude")).toMatchObject({
      files: [{ path, text }],
      losses: [],
    });
  });

  it("loses what is in the sidecar, but for targets, and for tags in Legion's catalog", () => {
    const lost = (id: FormatId) =>
      convertContent(
        changeContent(contentFrom(text, id), { tags: ["sea"], soul: "Calm.", targets: ["codex"] }),
        id,
      ).losses.map(({ field }) => field);
    expect(lost("claude")).toEqual(["tags", "soul"]);
    expect(lost("legion")).toEqual(["soul"]);
  });
});
