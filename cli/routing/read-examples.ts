import { decodeFile } from "@/lib/formats/encoding";
import { isRecord } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";
import type { FileError } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import type { RosterAgent } from "@/lib/routing/router";
import { positionAt } from "@/lib/text/span";
import { inFile, type Reading, readInputFile } from "./input-file";

/** The roster, with the prompts of a `{name: [prompt]}` file added to its agents' own examples. */
export async function withExamples(
  roster: readonly RosterAgent[],
  file: string,
): Promise<Result<Reading<RosterAgent[]>>> {
  const raw = await readInputFile(file);
  if (!raw.ok) return raw;
  const decoded = inFile(file, decodeFile(raw.value));
  if (!decoded.ok) return decoded;
  const { path, text } = decoded.value;
  const examples = parseJson(text);
  if (!isRecord(examples)) {
    const remedy = 'Write it as `{"name": ["a prompt", "another"]}`.';
    return inFile(file, fail("unreadable", "The file is not a JSON object.", remedy));
  }

  const agents = new Map(roster.map((agent) => [agent.name, agent]));
  const errors: FileError[] = [];
  const warnings: FileError[] = [];
  for (const [name, value] of Object.entries(examples)) {
    const remark = (message: string): FileError => {
      const { line } = positionAt(text, Math.max(0, text.indexOf(JSON.stringify(name))));
      return { path, line, message };
    };
    const agent = agents.get(name);
    if (!agent) {
      warnings.push(remark(`No agent is called \`${name}\`, so its examples go unused.`));
      continue;
    }
    const items = Array.isArray(value) ? value : [value];
    const prompts = items.filter((item) => typeof item === "string").map((item) => item.trim());
    if (prompts.length < items.length) {
      errors.push(remark(`An example of \`${name}\` is not text. Write each as a string.`));
    }
    const all = new Set([...agent.examples, ...prompts.filter(Boolean)]);
    agents.set(name, { ...agent, examples: [...all] });
  }
  return ok({ value: [...agents.values()], errors, warnings });
}
