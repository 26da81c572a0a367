import type { TriggerCase } from "@/lib/agent/agent";
import { triggerCaseId } from "@/lib/agent/compose/trigger-cases";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { RawFile } from "@/lib/formats/source-file";
import type { TableProblem } from "@/lib/formats/table/table";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { firstFree } from "@/lib/text/slugify";
import type { BehaviourCase } from "../behaviour-case";
import { caseIdFor, substanceOf } from "../case-identity";
import { needsOf } from "../needs";
import { casesFailure, withCases } from "../with-cases";
import { type CaseFile, readCaseFile } from "./read-case-file";

export interface CaseImport {
  /** The design with the new cases. The same object when there are none. */
  content: Content;
  behaviour: BehaviourCase[];
  /** Those that are new, or that were only proposed until now. */
  triggers: TriggerCase[];
  /** How many the design had already. */
  unchanged: number;
  problems: TableProblem[];
  ignored: string[];
}

/** Only ever adds: a case that differs from one with its id is a second case. */
export function importCases(content: Content, slug: string, file: RawFile): Result<CaseImport> {
  const failure = casesFailure(content);
  if (failure)
    return fail("invalid", `The draft cannot be read. ${failure.message}`, failure.remedy);
  const agent = content.kind === "agent" ? readContent(content).agent : null;
  const read = readCaseFile(file, agent ? [slug, agent.name] : [slug]);
  if (!read.ok) return read;

  const { cases } = needsOf(content);
  const behaviour = newBehaviour(cases, read.value.behaviour);
  const triggers = agent
    ? mergeTriggers(agent.triggerCases, read.value.triggers)
    : refuseTriggers(read.value.triggers);
  const extended = behaviour.length > 0 ? withCases(content, [...cases, ...behaviour]) : content;
  if (
    new TextEncoder().encode(JSON.stringify([cases, behaviour, triggers.all])).length >
    LIMITS.fileBytes
  ) {
    return fail(
      "limit",
      "With these, the design's cases would be over the limit of 2 MB.",
      "Import fewer.",
    );
  }
  const offered = read.value.behaviour.length + read.value.triggers.length;
  return ok({
    content:
      extended.kind === "agent"
        ? changeContent(extended, { triggerCases: triggers.all })
        : extended,
    behaviour,
    triggers: triggers.added,
    unchanged: offered - behaviour.length - triggers.added.length - triggers.problems.length,
    problems: [...read.value.problems, ...triggers.problems].sort((a, b) => a.line - b.line),
    ignored: read.value.ignored,
  });
}

function newBehaviour(present: BehaviourCase[], offered: BehaviourCase[]): BehaviourCase[] {
  const known = new Set(present.map(substanceOf));
  const ids = new Set(present.map(({ id }) => id));
  return offered.flatMap((each) => {
    const substance = substanceOf(each);
    if (known.has(substance)) return [];
    const id = each.id === "" || ids.has(each.id) ? caseIdFor(each, ids) : each.id;
    known.add(substance);
    ids.add(id);
    return { ...each, id };
  });
}

interface Triggers {
  all: TriggerCase[];
  added: TriggerCase[];
  problems: TableProblem[];
}

function mergeTriggers(present: TriggerCase[], offered: CaseFile["triggers"]): Triggers {
  const merged: Triggers = { all: [...present], added: [], problems: [] };
  const keyOf = (prompt: string): string => prompt.normalize("NFC").trim().replace(/\s+/g, " ");
  const places = new Map(present.map(({ prompt }, at) => [keyOf(prompt), at]));
  const ids = new Set(present.map(({ id }) => id));
  for (const { line, ...each } of offered) {
    const at = places.get(keyOf(each.prompt)) ?? merged.all.length;
    const known = merged.all[at];
    if (known?.confirmed) {
      if (known.shouldTrigger === each.shouldTrigger) continue;
      const message = `The prompt is already one that it should ${known.shouldTrigger ? "get" : "not get"}. Remove one of the two.`;
      merged.problems.push({ line, message });
      continue;
    }
    const wanted = each.id || triggerCaseId(each.prompt, each.shouldTrigger);
    const added = { ...each, id: known?.id ?? firstFree(wanted, (id) => ids.has(id)) };
    ids.add(added.id);
    places.set(keyOf(each.prompt), at);
    merged.all[at] = added;
    merged.added.push(added);
  }
  return merged;
}

function refuseTriggers(offered: CaseFile["triggers"]): Triggers {
  const message = "A team has no trigger cases. Add this one to an agent.";
  return { all: [], added: [], problems: offered.map(({ line }) => ({ line, message })) };
}
