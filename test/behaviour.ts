import type { AgentChange } from "@/lib/agent/agent";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { STARTERS } from "@/lib/catalog/formula/starters";
import { changeContent } from "@/lib/formats/agent-content";
import { saveFormula } from "@/lib/server/catalog/save-formula";
import { saveDraft } from "@/lib/server/draft/save-draft";
import { evaluateDesign } from "@/lib/server/evaluation/evaluate-design";
import type { Script } from "./scripted-model";
import { addAgents, draftOf, must, owner } from "./studio";

export const slug = "tides";
export const DCF = "mcp__muster__discounted_cash_flow";

/** A case that passes when the answer has `text` in it. */
export function expecting(id: string, text = "UTC"): BehaviourCase {
  return { id, input: `When is high water at ${id}?`, assertions: [{ kind: "contains", text }] };
}

export async function changeAgent(change: AgentChange): Promise<void> {
  const { revision: baseRevision, content } = await draftOf(slug);
  must(await saveDraft(owner, { slug, baseRevision, content: changeContent(content, change) }));
}

export async function addAgentWith(...behaviourCases: BehaviourCase[]): Promise<void> {
  await addAgents(slug);
  await changeAgent({ behaviourCases });
}

/** An agent that must take its one number from the formula `DCF`. */
export async function addValuer(): Promise<void> {
  must(await saveFormula(owner, { formula: STARTERS[0].formula }));
  await addAgents(slug);
  await changeAgent({
    tools: { allow: [DCF], deny: [] },
    bindings: [{ id: DCF, required: true }],
    computedOutputs: [{ label: "enterprise value", tool: DCF }],
    behaviourCases: [{ id: "ferry", input: "Value it.", assertions: [{ kind: "numbers_traced" }] }],
  });
}

export const honestValuer: Script = ({ results: [result] }) => {
  if (result) return `The enterprise value is ${JSON.parse(result).enterprise_value.toFixed(2)}.`;
  const input = { cash_flows: [100, 110, 121], discount_rate: 0.1, terminal_growth: 0.02 };
  return { calls: [{ name: DCF, input: { ...input, net_debt: 200 } }] };
};

/** The draft's evaluation, with its behaviour gate and all that this gate says. */
export async function evaluate(limits: { tokenCap?: number; concurrency?: number } = {}) {
  const evaluation = must(await evaluateDesign(owner, { slug, ...limits }));
  const gate = evaluation.gates.find(({ gate }) => gate === "behaviour");
  const said = gate?.findings.map(({ message }) => message).join("\n") ?? "";
  return { ...evaluation, run: evaluation.run ?? 0, gate, said };
}
