import fs from "node:fs";
import path from "node:path";

export const SUBJECTS = words(`billing search checkout inventory payroll shipping identity telemetry
  pricing messaging calendar ledger catalogue onboarding reporting storage routing licensing
  invoicing scheduling`);
export const ARTEFACTS =
  words(`migrations endpoints dashboards queues caches schemas webhooks runbooks
  indexes alerts`);
export const ROLES = [
  { noun: "reviewer", verb: "Reviews", tools: "Read, Grep, Glob" },
  { noun: "builder", verb: "Builds", tools: "Read, Write, Edit, Bash" },
  { noun: "tester", verb: "Tests", tools: "Read, Grep, Bash" },
  { noun: "documenter", verb: "Documents", tools: "Read, Write, Edit, WebFetch" },
  { noun: "tuner", verb: "Tunes", tools: null },
];
const MODELS = ["sonnet", "opus", "haiku", "inherit"];
const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange"];
const SECTIONS = ["Scope", "Before you start", "Method", "Edge cases", "Evidence", "Reporting"];
export const RISKS = words(
  "timeouts retries duplicates rollbacks outages upgrades backfills spikes",
);

/**
 * Writes Claude Code agents into a project, the same ones on every run. They are 2 to 13 KB long,
 * like the definitions that people publish.
 */
export function generateAgents(project: string, count: number): void {
  const folder = path.join(project, ".claude/agents");
  fs.mkdirSync(folder, { recursive: true });
  for (let number = 0; number < count; number++) {
    const { name, text } = agentNumbered(number);
    fs.writeFileSync(path.join(folder, `${name}.md`), text);
  }
}

function agentNumbered(number: number): { name: string; text: string } {
  const role = pick(ROLES, number);
  const artefact = pick(ARTEFACTS, Math.floor(number / ROLES.length));
  const round = Math.floor(number / ROLES.length / ARTEFACTS.length);
  const lap = Math.floor(round / SUBJECTS.length);
  // The words make a thousand names. After that, subjects are numbered.
  const subject = `${pick(SUBJECTS, round)}${lap > 0 ? lap : ""}`;
  const name = `${subject}-${artefact}-${role.noun}`;
  const topic = `${subject} ${artefact}`;
  const lines = [
    "---",
    `name: ${name}`,
    `description: ${role.verb} the ${topic} with an eye on ${pick(RISKS, number)}. Use when a ` +
      `change touches the ${topic}, or when someone asks how they behave under load.`,
    ...(role.tools ? [`tools: ${role.tools}`] : []),
    `model: ${pick(MODELS, number)}`,
    `color: ${pick(COLOURS, number)}`,
    "---",
    "",
    `You are the ${role.noun} of the ${topic}. Other agents rely on what you report.`,
    ...SECTIONS.flatMap((title) => section(title, topic, 2 + (number % 13))),
  ];
  return { name, text: `${lines.join("\n")}\n` };
}

function section(title: string, topic: string, points: number): string[] {
  const point = (_: unknown, position: number): string =>
    `- Work out how the ${topic} cope with **${pick(RISKS, position)}**, and note the file ` +
    `and line that show it as \`${title.toLowerCase()} ${position + 1}\`.`;
  return ["", `## ${title}`, "", ...Array.from({ length: points }, point)];
}

export function pick<T>(options: readonly T[], number: number): T {
  const option = options[number % options.length];
  if (option === undefined) throw new Error("There is nothing to pick from.");
  return option;
}

function words(text: string): string[] {
  return text.split(/\s+/);
}
