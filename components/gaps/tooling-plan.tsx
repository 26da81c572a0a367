import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { GapReport } from "@/lib/catalog/gaps/gap";
import { type Maker, makePath } from "@/lib/catalog/gaps/make-path";
import { type PlannedTool, toolingPlan } from "@/lib/catalog/gaps/tooling-plan";
import { useMe } from "../account/me";
import { Badge } from "../ui/badge";
import { ButtonLink } from "../ui/button";
import { Facts } from "../ui/facts";
import { Panel } from "../ui/panel";

const MAKE: Record<Maker, string> = {
  formula: "Make the formula tool",
  mcp: "Connect a server",
  skill: "Write the skill's spec",
};

const KIND_NAMES: Record<PlannedTool["kind"], string> = {
  formula: "Calculation",
  mcp: "MCP server",
  skill: "Skill",
  data: "Data source",
};

interface Props {
  report: GapReport;
  purpose: string;
  mayMake: boolean;
}

export function ToolingPlan({ report, purpose, mayMake }: Props): ReactNode {
  const isOwner = useMe().may("administer");
  const here = `${usePathname()}?${useSearchParams()}`;
  const plan = toolingPlan(report);
  if (plan.length === 0) return null;

  function ways(tool: PlannedTool): ReactNode {
    const { kind, isRequired } = tool;
    if (!isOwner && (kind === "mcp" || kind === "data")) {
      return <span className="text-muted">Only an owner can add this to the catalog.</span>;
    }
    if (kind === "data") {
      return (
        <ButtonLink size="small" href="/catalog?kind=data">
          Register the source
        </ButtonLink>
      );
    }
    // A server or a skill can do a calculation too.
    const makers: Maker[] = kind === "formula" ? ["formula", "mcp", "skill"] : [kind];
    return makers
      .filter((maker) => isOwner || maker !== "mcp")
      .map((maker) => (
        <ButtonLink
          key={maker}
          size="small"
          tone={maker === kind && isRequired ? "primary" : "plain"}
          href={makePath(maker, tool, purpose, here)}
        >
          {MAKE[maker]}
        </ButtonLink>
      ));
  }

  return (
    <Panel title="Tooling plan" aside="In the order to make them">
      <ol className="divide-y">
        {plan.map((tool, index) => (
          <li key={`${tool.kind} ${tool.name}`} className="flex flex-col gap-2 px-3.5 py-2.5">
            <p className="flex flex-wrap items-center gap-2">
              <span className="wrap-anywhere font-medium">
                {index + 1}. {tool.name}
              </span>
              <Badge>{KIND_NAMES[tool.kind]}</Badge>
              {!tool.isRequired && <Badge>Optional</Badge>}
            </p>
            <div className="flex flex-col gap-2.5 text-xs">
              <Facts
                facts={[
                  ["Inputs", inputsOf(tool)],
                  ["Outputs", tool.outputs.join(", ")],
                  ["Done when", tool.acceptance],
                ]}
              />
              {mayMake && <div className="flex flex-wrap gap-2">{ways(tool)}</div>}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function inputsOf({ kind, inputs }: PlannedTool): string {
  return inputs.join(", ") || (kind === "formula" ? "The figures that it is worked out from." : "");
}
