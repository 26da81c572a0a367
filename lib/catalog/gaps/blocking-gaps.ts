import { code, listOf, quote } from "@/lib/rules/wording";
import type { Capability, CapabilityKind } from "../capability";
import { coveredBy, kindOf } from "./capability-id";
import type { Gap } from "./gap";
import { canCompute } from "./matching-tool";
import type { Wiring } from "./tool-needs";
import { isDenied, isGranted, namedOutputs, requiredIds } from "./wiring";

type Problem = Pick<Gap, "cause" | "message" | "remedy">;

export const HOW_TO_GET: Record<CapabilityKind, string> = {
  formula: "Make the formula tool, or restore it in the catalog",
  mcp: "Connect its server",
  skill: "Write the skill, or add its folder to the catalog",
  data: "Have an owner register the source",
  host: "Check its spelling",
};

export function labelsOf({ computedOutputs }: Wiring, id: string): string[] {
  return computedOutputs.flatMap(({ label, tool }) => (tool === id && label.trim()) || []);
}

/** What is wrong with the computed outputs and the required capabilities. */
export function blockingGaps(wiring: Wiring, catalog: readonly Capability[]): Gap[] {
  const outputs = namedOutputs(wiring.computedOutputs).flatMap(({ label, tool }): Gap[] => {
    if (tool === null) return [noCalculation(label.trim())];
    return label.trim() === "" ? [noLabel(tool)] : [];
  });
  const required = requiredIds(wiring).flatMap((id) => {
    const labels = labelsOf(wiring, id);
    const capability = catalog.find((one) => one.id === id);
    const problem = capability
      ? (unfitness(capability, labels) ?? miswiring(wiring, capability))
      : absence(id, labels, catalog);
    return problem ? [{ ...problem, id, labels }] : [];
  });
  return [...outputs, ...required];
}

export function undeclaredAccess({ id, undeclared }: Capability): Problem {
  return {
    cause: "undeclared",
    message: `${code(id)} reaches ${listOf(undeclared.map(code))} and does not declare it.`,
    remedy: "Name the source in its `data_source` and its description, or register the source.",
  };
}

function noCalculation(label: string): Gap {
  return {
    cause: "no-calculation",
    id: null,
    labels: [label],
    message: `No tool computes ${quote(label)}, and a model never does the arithmetic.`,
    remedy: "Make the tool, or choose one from the catalog.",
  };
}

function noLabel(id: string): Gap {
  return {
    cause: "no-label",
    id,
    labels: [],
    message: `A number that ${code(id)} computes has no name, so tests cannot find it.`,
    remedy: "Say what answers call it.",
  };
}

function absence(id: string, labels: readonly string[], catalog: readonly Capability[]): Problem {
  const [example] = coveredBy(id, catalog);
  if (example) {
    return {
      cause: "whole-server",
      message: `${code(id)} is a whole server, and only a tool can be bound.`,
      remedy: `Require one of its tools instead, such as ${code(example.id)}.`,
    };
  }
  const role = labels.length > 0 ? `computes ${listOf(labels.map(quote))}` : "is required";
  const otherwise = labels.length > 0 ? "choose another tool" : "make it a suggestion";
  return {
    cause: "missing",
    message: `${code(id)} ${role}, and the catalog does not have it.`,
    remedy: `${HOW_TO_GET[kindOf(id)]}. Otherwise, ${otherwise}.`,
  };
}

function unfitness(capability: Capability, labels: readonly string[]): Problem | null {
  const { id, unbindable, undeclared } = capability;
  if (labels.length > 0 && !canCompute(capability)) {
    return {
      cause: "cannot-compute",
      message: `${code(id)} works nothing out, so it cannot give ${listOf(labels.map(quote))}.`,
      remedy: "Choose a formula tool, an MCP tool, a skill or a shell.",
    };
  }
  if (unbindable !== null) {
    const message = `${code(id)} cannot be bound. ${unbindable}`;
    return { cause: "unbindable", message, remedy: "Mend it in the catalog." };
  }
  return undeclared.length > 0 ? undeclaredAccess(capability) : null;
}

/** A test offers a bound tool whatever the policy says. A host would not. */
function miswiring({ tools, bindings }: Wiring, { id, kind }: Capability): Problem | null {
  if (!bindings.some((binding) => binding.id === id && binding.required)) {
    const message = `${code(id)} computes a number but is not bound, so no run would have it.`;
    return { cause: "not-wired", message, remedy: "Make it a required binding." };
  }
  if (kind === "skill" || kind === "data") return null;
  if (isDenied(tools, id)) {
    const message = `${code(id)} is both required and denied.`;
    return { cause: "denied", message, remedy: "Take it out of the denied tools, or unbind it." };
  }
  if (isGranted(tools, id)) return null;
  const message = `${code(id)} is required but not granted, so a host would withhold it.`;
  return { cause: "not-wired", message, remedy: "Add it to the tools." };
}
