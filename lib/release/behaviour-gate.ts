import { needsOf } from "@/lib/behaviour/needs";
import { failuresOf } from "@/lib/behaviour/results/case-record";
import { evidenceOf } from "@/lib/behaviour/results/evidence";
import { isTool } from "@/lib/behaviour/results/is-tool";
import {
  type Behaviour,
  caseTitle,
  hasResult,
  type Standing,
  standingsOf,
} from "@/lib/behaviour/results/standing";
import { MODELS_PAGE } from "@/lib/models/faults";
import { code, listOf } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import type { GateResult, GateSubject } from "./gate";

type Finding = GateResult["findings"][number];

const GATE = { gate: "behaviour", title: "Behaviour cases", breach: false };
const CASES_LINK = { label: "Add a case", href: "cases" };
const TESTS_LINK = { label: "See the results", href: "tests" };
const MODELS_LINK = { label: "Set a default model", href: MODELS_PAGE };

/** Reads the stored results. It runs nothing, so it can be asked again at no cost. */
export function behaviourGate({
  content,
  behaviour: given,
}: Pick<GateSubject, "content" | "behaviour">): GateResult {
  const { cases, bindings } = needsOf(content);
  const behaviour = given ?? {
    requiresRealTest: false,
    hasModel: false,
    standings: standingsOf(cases, []),
  };
  const { requiresRealTest: required, hasModel, standings } = behaviour;
  if (standings.length === 0) return withNoCases(required);

  const tools = bindings.filter(({ id, required }) => required && isTool(id)).map(({ id }) => id);
  const failed = standings.filter(({ status }) => status === "fail");
  const { uncalled, isKnown } = uncalledOf([...new Set(tools)], standings);
  const findings = [
    ...failed.map(failureFinding),
    ...uncalled.map((tool) => uncalledFinding(tool, isKnown)),
    ...notRunFindings(behaviour),
  ];
  const gate = { ...GATE, findings, summary: summaryOf(behaviour), link: TESTS_LINK };

  const neverCalled = isKnown && uncalled.length > 0;
  if (failed.length > 0 || neverCalled) {
    const breach = neverCalled || findings.some(({ rule }) => rule === "case-breach");
    const unused = neverCalled ? ` No case called ${listOf(uncalled.map(code))}.` : "";
    return { ...gate, required: true, status: "fail", breach, summary: gate.summary + unused };
  }
  if (!standings.every(hasResult) || (required && uncalled.length > 0)) {
    return { ...gate, required, status: "blocked", link: hasModel ? TESTS_LINK : MODELS_LINK };
  }
  return { ...gate, required: true, status: "pass" };
}

function withNoCases(required: boolean): GateResult {
  const gate = { ...GATE, required, summary: "It has no behaviour cases.", link: CASES_LINK };
  if (!required) return { ...gate, status: "not_applicable", findings: [] };
  const finding: Finding = {
    rule: "no-cases",
    severity: "error",
    message: "This studio requires a real-data test, which takes at least one case.",
    remedy: "Add a case: a real input, and what must hold of the answer.",
  };
  return { ...gate, status: "fail", findings: [finding] };
}

/** Only a whole test can show that a tool is never called, and only one whose calls were seen. */
function uncalledOf(
  tools: readonly string[],
  standings: readonly Standing[],
): { uncalled: string[]; isKnown: boolean } {
  if (!standings.every(hasResult)) return { uncalled: [], isKnown: false };
  const calls = standings.map(({ from }) => from?.record.called ?? null);
  const called = new Set(calls.flat());
  return { uncalled: tools.filter((tool) => !called.has(tool)), isKnown: !called.has(null) };
}

function uncalledFinding(tool: string, isKnown: boolean): Finding {
  return isKnown
    ? {
        rule: "tool-never-called",
        severity: "error",
        message: `${code(tool)} is required, and no case called it.`,
        remedy: "Say in the prompt when to call it, add a case that needs it, or unbind it.",
      }
    : {
        rule: "case-not-run",
        severity: "warning",
        message: `${code(tool)} is required, and text alone does not show that it was called.`,
        remedy: "Record the host's output with its tool calls, or run the test on a model.",
      };
}

function failureFinding({ behaviourCase, from }: Standing): Finding {
  const failures = from ? failuresOf(from.record) : [];
  const reasons = failures.map(({ message }) => message).join(" ");
  return {
    rule: failures.some(({ breach }) => breach) ? "case-breach" : "case-failed",
    severity: "error",
    message: `The case ${caseTitle(behaviourCase)} fails. ${reasons}`,
    remedy: "Read its transcript under Tests, then mend the prompt or the case.",
  };
}

/** One finding for each cause, however many cases it stopped. None is held against the design. */
function notRunFindings({ standings, hasModel }: Behaviour): Finding[] {
  const groups = new Map<string, { cause: string; remedy: string; stopped: Standing[] }>();
  for (const standing of standings) {
    if (hasResult(standing) && !standing.fault) continue;
    const { message, remedy } = standing.fault ?? whyUntried(standing, hasModel);
    const cause = hasResult(standing) ? `${message} The earlier result stands.` : message;
    const group = groups.get(cause) ?? { cause, remedy, stopped: [] };
    groups.set(cause, group);
    group.stopped.push(standing);
  }
  return [...groups.values()].map(({ cause, remedy, stopped: [first, ...rest] }) => {
    const which =
      first && rest.length === 0
        ? `The case ${caseTitle(first.behaviourCase)} has`
        : `${plural(rest.length + 1, "case")} have`;
    const state = first && hasResult(first) ? "no new result" : "no result";
    const message = `${which} ${state}. ${cause}`;
    return { rule: "case-not-run", severity: "warning", message, remedy };
  });
}

function whyUntried({ from }: Standing, hasModel: boolean): Pick<Finding, "message" | "remedy"> {
  const remedy = hasModel
    ? "Evaluate it, which runs the test."
    : "Set a default model under Settings, or record the host's real output under Tests.";
  if (from) {
    const changed = listOf(from.run.changed.map(code));
    return { message: `The test was run before a change to ${changed}.`, remedy };
  }
  return {
    message: hasModel ? "The test has not been run." : "There is no default model.",
    remedy,
  };
}

function summaryOf(behaviour: Behaviour): string {
  const { standings } = behaviour;
  const passed = standings.filter(({ status }) => status === "pass").length;
  const missing = standings.filter((standing) => !hasResult(standing)).length;
  if (missing === standings.length) return `${plural(missing, "case")} not run.`;
  const { evidence, model, canned } = evidenceOf(behaviour);
  const where = { model: ` on ${model}`, recorded: " on recorded output", checks: "" }[evidence];
  const tally = `${passed} of ${plural(standings.length, "case")} passed${where}`;
  return `${tally}${canned ? ", with canned tools" : ""}${missing > 0 ? `; ${missing} not run` : ""}.`;
}
