import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Agent } from "@/lib/agent/agent";
import { argumentOf, titleOf } from "@/lib/behaviour/describe-assertion";
import { isTool } from "@/lib/behaviour/results/is-tool";
import type { Capability } from "@/lib/catalog/capability";
import { seedCases } from "@/lib/catalog/gaps/seed-cases";
import { requiredIds } from "@/lib/catalog/gaps/wiring";
import { listOf, quote } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import { Facts } from "../ui/facts";
import { Panel } from "../ui/panel";
import { unwrap } from "../use-action";
import { testPolicyAction } from "./actions";

interface Props {
  agent: Agent;
  catalog: readonly Capability[];
  declined: readonly string[];
  onDecline: (ids: string[]) => void;
}

export function TestPlan({ agent, catalog, declined, onDecline }: Props): ReactNode {
  const { data: policy } = useQuery({
    queryKey: ["flow-test-policy"],
    queryFn: () => unwrap(testPolicyAction({})),
  });
  const seeds = seedCases(agent, catalog);
  const kept = seeds.map((one) => one.behaviourCase).filter(({ id }) => !declined.includes(id));
  const called = kept.flatMap(({ assertions }) => assertions.map(argumentOf));
  const uncalled = requiredIds(agent).filter((id) => isTool(id) && !called.includes(id));
  const prompts = (should: boolean) =>
    agent.triggerCases.filter(({ shouldTrigger }) => shouldTrigger === should).length;
  const labels = agent.computedOutputs.map(({ label }) => quote(label));
  const cases = seeds.map(({ behaviourCase: { id, ...rest }, reason }) => (
    <label key={id} className="flex items-start gap-2">
      <input
        type="checkbox"
        className="mt-[3px]"
        checked={!declined.includes(id)}
        onChange={({ target }) =>
          onDecline(target.checked ? declined.filter((other) => other !== id) : [...declined, id])
        }
      />
      <span>
        {titleOf(rest)}
        <span className="block text-muted text-xs">{reason}</span>
      </span>
    </label>
  ));
  const lack = policy?.isRequired
    ? "This studio requires one, so add a real input on its Tests tab before you evaluate."
    : "You can add one on its Tests tab.";
  const behaviour = (
    <div className="flex flex-col gap-1.5">
      {cases}
      {kept.length === 0 && <p>It starts with no case. {lack}</p>}
      {uncalled.length > 0 && (
        <p className="text-warn">
          No case needs {listOf(uncalled)} yet. Add one on its Tests tab, because a test in which a
          required tool is never called is rejected.
        </p>
      )}
    </div>
  );
  const runsOn = policy?.model ?? "There is no default model, so only output that you record.";
  return (
    <Panel title="How it will be tested">
      <div className="p-3.5">
        <Facts
          facts={[
            [
              "Checks",
              "The file against the rules of its formats, and its tools against the catalog.",
            ],
            [
              "Routing",
              `${plural(prompts(true), "prompt")} that it should get and ${prompts(false)} that it should not, among the live agents.`,
            ],
            ["Behaviour", behaviour],
            [
              "Numbers",
              labels.length > 0 &&
                `It is rejected unless ${listOf(labels)} came from a tool's result.`,
            ],
            ["Runs on", policy && runsOn],
          ]}
        />
      </div>
    </Panel>
  );
}
