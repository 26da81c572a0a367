import { oneLine } from "@/lib/agent/compose/sentences";
import type { Language } from "@/lib/agent/vocabulary";
import type { Team } from "@/lib/team/team";
import { textOf } from "../../json";
import { paragraphs } from "../brief-markdown";
import { CREWAI_VERSION, type Crew, namesIn } from "./crew";
import { INPUT, placeholdersOf } from "./placeholders";

export const MAIN = `"""Runs the crew on one JSON object: the argument, or with "-", standard input."""

import json
import sys


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("""Usage: python main.py '{"field": "value"}', or python main.py - < input.json""")
    try:
        inputs = json.loads(sys.stdin.read() if sys.argv[1] == "-" else sys.argv[1])
    except json.JSONDecodeError as error:
        sys.exit(f"The input is not JSON: {error}")
    if not isinstance(inputs, dict):
        sys.exit("The input must be a JSON object.")

    # CrewAI takes seconds to load, so a mistake in the input is reported first.
    from crew import TeamCrew

    result = TeamCrew().crew().kickoff(inputs=inputs)
    print(result.raw)
    # The result is the last answer alone, and an earlier one may have called for a person.
    for answer in result.tasks_output:
        for line in answer.raw.splitlines():
            if line.lstrip("*->_ ").startswith("Escalate:") and line not in result.raw:
                print(line)


if __name__ == "__main__":
    main()
`;

/** The extra that CrewAI needs for a provider. It reaches any other through LiteLLM. */
const EXTRAS: ReadonlyMap<string, string | null> = new Map([
  ["openai", null],
  ["anthropic", "anthropic"],
  ["google", "google-genai"],
  ["gemini", "google-genai"],
  ["azure", "azure-ai-inference"],
  ["bedrock", "bedrock"],
]);

const README_WORDS: Record<Language, { run: string; models: string; search: string }> = {
  en: {
    run: "This is a CrewAI crew. To run it, with Python 3.10 to 3.13:",
    models:
      "The argument is the team's input, as a JSON object. Put your model provider's key, such as `OPENAI_API_KEY`, in the environment or in `.env`. An agent with no `llm` in `config/agents.yaml` uses the model that `MODEL` names, or else CrewAI's default.",
    search: "Searching the web needs `SERPER_API_KEY`.",
  },
  zh: {
    run: "这是一个 CrewAI 团队。用 Python 3.10 至 3.13 运行：",
    models:
      "参数是团队的输入，格式为 JSON 对象。请把模型服务商的密钥（如 `OPENAI_API_KEY`）放在环境变量或 `.env` 中。`config/agents.yaml` 里没有 `llm` 的成员使用 `MODEL` 指定的模型，未指定时使用 CrewAI 的默认模型。",
    search: "网页搜索需要 `SERPER_API_KEY`。",
  },
};

export function requirementsOf(crew: Crew): string {
  const providers = [...crew.agents.values()].flatMap(
    ({ llm }) => /^([^/]+)\//.exec(textOf(llm) ?? "")?.[1] ?? [],
  );
  const extras = new Set([
    ...providers.flatMap((name) => (EXTRAS.has(name) ? (EXTRAS.get(name) ?? []) : "litellm")),
    ...(toolsOf(crew).length > 0 ? ["tools"] : []),
  ]);
  return `crewai${extras.size > 0 ? `[${[...extras].sort().join(",")}]` : ""}==${CREWAI_VERSION}\n`;
}

export function readmeOf(team: Team, crew: Crew): string {
  const words = README_WORDS[team.language];
  const own = placeholdersOf(crew).filter((name) => name !== INPUT);
  const example = Object.fromEntries(own.map((name) => [name, "..."]));
  const input = JSON.stringify(own.length > 0 ? example : (team.scenarios[0]?.input ?? {}));
  const commands = [
    "python3 -m venv .venv",
    ".venv/bin/pip install -r requirements.txt",
    // Escaped as JSON, an apostrophe cannot end the shell's quotes.
    `.venv/bin/python main.py '${input.replaceAll("'", "\\u0027")}'`,
  ];
  const text = paragraphs([
    `# ${oneLine(team.name) || "Crew"}`,
    oneLine(team.description),
    words.run,
    commands.map((command) => `    ${command}`).join("\n"),
    words.models,
    toolsOf(crew).includes("search_web") ? words.search : "",
  ]);
  return `${text}\n`;
}

function toolsOf({ agents }: Crew): string[] {
  return [...agents.values()].flatMap(({ tools }) => namesIn(tools));
}
