import type { Answers } from "@/lib/agent/answers";
import { requiredIds } from "@/lib/catalog/gaps/wiring";
import { type DesignKind, designPath } from "@/lib/design/design-kind";
import { STAGE_LABELS, type Stage } from "@/lib/release/stage";
import { code, listOf, quote } from "@/lib/rules/wording";
import { accessOf } from "../compose/tool-access";

export interface Path {
  id: "adapt" | "publish" | "refine" | "team" | "tools" | "prompt-only";
  title: string;
  reason: string;
  /** Null where the way is on through the flow. */
  action: { label: string; href: string } | null;
}

interface Found {
  slug: string;
  /** It would take this very work, and is not merely near it. */
  isSameJob: boolean;
}

export interface Findings {
  runtime: readonly (Found & { live: object | null; isResidue: boolean })[];
  assets: readonly (Found & { kind: DesignKind; stage: Stage; latest: number | null })[];
}

const HANDS_ON =
  /\bhands? (?:\w+ ){0,3}?(?:off|over|on|to) .*\b(?:agents?|reviewer|writer|team)\b|\b(?:step|stage) (?:in|of) .*\b(?:pipeline|workflow|team)\b|\b(?:coordinates?|orchestrates?) .*\bagents\b|交给.*(?:智能体|助手)|(?:流程|流水线|团队)[中里]的/i;

/** The fewest artifacts that do the job: what is in use, then what is under way, then something new. */
export function recommendPath({ runtime, assets }: Findings, answers: Answers): Path {
  const live = runtime.find((agent) => agent.isSameJob && agent.live);
  if (live) {
    return {
      id: "adapt",
      title: "Adapt an existing agent",
      reason: `${code(live.slug)} is live and would already get this work. A second agent would compete with it.`,
      action: { label: `Open ${live.slug}`, href: designPath({ ...live, kind: "agent" }) },
    };
  }
  const design = assets.find(({ isSameJob }) => isSameJob);
  if (design) return pathThrough(design);
  const residue = runtime.find(({ isSameJob, isResidue }) => isSameJob && isResidue);
  if (residue) {
    return {
      id: "adapt",
      title: "Adapt an existing agent",
      reason: `${code(residue.slug)} is archived, but still installed, and would compete for this work. Bring it back, or uninstall it first.`,
      action: {
        label: `Open ${residue.slug}`,
        href: designPath({ ...residue, kind: "agent" }, "/ship"),
      },
    };
  }
  if (HANDS_ON.test(answers.job)) {
    return {
      id: "team",
      title: "Make it a step in a team",
      reason: "The job passes work between agents, and only a team's handoffs are checked.",
      action: { label: "Design a team", href: "/teams/new" },
    };
  }
  return newAgent(answers);
}

function pathThrough(design: Findings["assets"][number]): Path {
  const { kind, slug, stage, latest } = design;
  const action = { label: `Open ${slug}`, href: designPath(design) };
  if (kind === "team") {
    const reason = `The team ${code(slug)} does this kind of work, so a member may be all that it lacks.`;
    return { id: "team", title: "Make it a step in a team", reason, action };
  }
  if (stage === "ready") {
    const reason = `${code(slug)} does this job, and its version ${latest} has passed.`;
    return { id: "publish", title: "Publish an existing design", reason, action };
  }
  const reason = `${code(slug)} was designed for this job. Its stage is ${quote(STAGE_LABELS[stage])}.`;
  return { id: "refine", title: "Refine an existing design", reason, action };
}

function newAgent(answers: Answers): Path {
  const labels = answers.computedOutputs.flatMap(({ label }) => label.trim() || []);
  const required = requiredIds(answers);
  const needs = [
    labels.length > 0 && `a tool must compute ${listOf(labels.map(quote))}`,
    required.length > 0 && `it depends on ${listOf(required.map(code))}`,
    [...accessOf(answers.tools)].some((access) => access !== "reads") &&
      "it has to do more than read",
  ];
  const need = needs.find(Boolean);
  const none = "Nothing in this studio does this job";
  return need
    ? {
        id: "tools",
        title: "Build a new agent with tools",
        reason: `${none}, and ${need}.`,
        action: null,
      }
    : {
        id: "prompt-only",
        title: "Build a new prompt-only agent",
        reason: `${none}. It only reads and answers, so a prompt is enough.`,
        action: null,
      };
}
