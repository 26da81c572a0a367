import { matchTopics } from "@/lib/agent/propose/match-topics";
import { bareJob } from "@/lib/agent/propose/parse/job";
import { PHRASES } from "@/lib/agent/propose/phrases";
import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { layOutPrompt } from "../../templates/lay-out-words";
import type { PromptWords } from "../../templates/words";
import type { CraftWords } from "../crafts/craft";
import { general } from "../crafts/general";
import type { Seat } from "../seat";
import type { Voice } from "../voice";
import { writeExamples } from "./write-examples";

/** Gives the member its prompt, and the criterion and failure modes of its kind of work. */
export function writeMember(
  seat: Seat,
  earlier: readonly Seat[],
  team: string,
  voice: Voice,
): void {
  const { say, fill, language } = voice;
  const { member, crafts } = seat;
  const { metric, target } = (crafts[0] ?? general)[language].criterion;
  member.successCriteria.push({
    metric: fill(metric),
    target: fill(target),
    window: say("30 days", "30 天"),
  });
  for (const craft of crafts.slice(0, 2)) {
    const { scenario, recovery } = craft[language].failure;
    const alert = /\ba person\b/.test(craft.en.failure.recovery);
    member.failureModes.push({ scenario: fill(scenario), recovery: fill(recovery), alert });
  }
  member.prompt = layOutPrompt(
    { role: member.role, prompt: promptOf(seat, earlier, team, voice) },
    language,
  );
}

function promptOf(seat: Seat, earlier: readonly Seat[], team: string, voice: Voice): PromptWords {
  const { say, fill, language, sentence } = voice;
  const { member, notes, duties } = seat;
  const [main = general[language], ...others] = seat.crafts.map((craft) => craft[language]);
  const crafts = [main, ...others.slice(0, 2)];
  const topic = topicOf(seat, voice);
  const method = methodOf(crafts).toSpliced(
    1,
    0,
    ...(seat.lens ? [seat.lens[language].looks] : []),
  );
  const gap = say(" ", "");
  const opening = say(
    `You are the ${member.role} in the team “${team}”.`,
    `你是“${team}”团队的${member.role}。`,
  );
  const listed = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [heading, lines.map((line) => `- ${sentence(line)}`).join("\n")] : [];
  return {
    role: [
      `${opening}${gap}${fill(main.character)}`,
      ...listed(say("Your part of the work:", "你负责："), duties),
      ...notes.role,
      ...listed(say("You are measured on:", "考核你的标准："), notes.goals),
    ].join("\n\n"),
    expertise: [
      ...notes.expertise,
      ...topic.expertise,
      ...crafts.map(({ expertise }) => fill(expertise)),
      ...systemsOf(seat, voice),
    ],
    input: `${[...notes.input, say("You are given:", "你会收到：")].join(gap)}\n\n${fieldList(member.inputSchema, voice)}`,
    output: `${[...notes.output, say("Answer with:", "你要给出：")].join(gap)}\n\n${fieldList(member.outputSchema, voice)}`,
    decisions: [...method.map(fill), ...topic.standards, ...new Set(notes.rules)],
    examples: writeExamples(seat, earlier, voice),
    edgeCases: [...notes.edgeCases, ...crafts.map(({ edgeCase }) => fill(edgeCase))],
  };
}

/** All of the main work's method, and the heart of the rest. */
function methodOf(crafts: readonly CraftWords[]): string[] {
  return crafts.flatMap(({ method }, at) => (at === 0 ? method : method.slice(1, 2)));
}

/** What is known of the field, where it was written for this very kind of work. */
function topicOf(
  { crafts, duties }: Seat,
  { language }: Voice,
): { expertise: string[]; standards: string[] } {
  const [craft] = crafts;
  const job = { ...bareJob(duties.join(". ")), kind: craft?.kind ?? null };
  // A topic's standards judge a piece of writing or code. Checking a fact is other work.
  const suits =
    craft !== undefined &&
    !["verify", "decide", "record", "intake", "notify", "schedule", "meet", "chase"].includes(
      craft.id,
    );
  const match = suits
    ? matchTopics(job).find(({ fits, topic }) => fits && !topic.broad)
    : undefined;
  const knowledge = match?.topic[language];
  if (!knowledge) return { expertise: [], standards: [] };
  const stance = job.kind === "review" ? "judge" : "do";
  return {
    expertise: [knowledge.expertise],
    standards: knowledge.standards
      .slice(0, 3)
      .map((standard, at) => PHRASES[language].standard(standard, stance, at)),
  };
}

function systemsOf({ uses, reads }: Seat, { say, list }: Voice): string[] {
  return [
    ...(uses.length > 0 ? [say(`You use ${list(uses)}.`, `你使用${list(uses)}。`)] : []),
    ...(reads.length > 0
      ? [
          say(
            `You consult ${list(reads)}, and change nothing there.`,
            `你可以查阅${list(reads)}，但不作任何改动。`,
          ),
        ]
      : []),
  ];
}

function fieldList(schema: JsonRecord | null, { say }: Voice): string {
  const lines = (node: JsonRecord | null, path: string[]): string[] =>
    isRecord(node?.properties)
      ? Object.entries(node.properties).flatMap(([name, inner]) =>
          isRecord(inner) ? lines(inner, [...path, name]) : [],
        )
      : [`- \`${path.join(".")}\`${say(": ", "：")}${node?.description ?? ""}`];
  return lines(schema, []).join("\n");
}

/** A template's member keeps its prompt, and learns what is particular to this process. */
export function extendPrompt(seat: Seat, voice: Voice): void {
  const { member, notes, duties } = seat;
  const { say, sentence } = voice;
  const { goals, ...rest } = notes;
  const lines = [
    ...duties.map((duty) => sentence(duty)),
    ...systemsOf(seat, voice),
    ...new Set(Object.values(rest).flat()),
    ...goals.map((goal) => say("You are measured on this: ", "考核你的标准：") + sentence(goal)),
  ];
  if (lines.length === 0) return;
  const heading = say("## In this organisation", "## 本单位的情况");
  member.prompt = [member.prompt, heading, lines.map((line) => `- ${line}`).join("\n")].join(
    "\n\n",
  );
}
