import type { ReactNode } from "react";
import type { Agent } from "@/lib/agent/agent";
import type { Capability } from "@/lib/catalog/capability";
import { gapReport } from "@/lib/catalog/gaps/gap-report";
import { CatalogState } from "../gaps/catalog-state";
import { GapReport } from "../gaps/gap-report";
import { NeedsFields } from "../gaps/needs-fields";
import { useCatalog } from "../gaps/use-catalog";
import { useMade } from "../gaps/use-made";
import type { AnswersProps } from "./flow-state";

interface FlowGaps {
  catalog: readonly Capability[];
  isBlocked: boolean;
  fields: ReactNode;
  report: ReactNode;
}

/** The gaps of the agent that the answers compose, which are what the server will judge. */
export function useFlowGaps(agent: Agent, { answers, onChange }: AnswersProps): FlowGaps {
  const query = useCatalog();
  const catalog = query.data;
  useMade(answers, catalog, onChange);
  if (!catalog) {
    return { catalog: [], isBlocked: false, fields: null, report: <CatalogState query={query} /> };
  }
  const report = gapReport(agent, catalog);
  const shared = { wiring: answers, catalog, onChange };
  return {
    catalog,
    isBlocked: report.blocks.length > 0,
    fields: <NeedsFields {...shared} />,
    report: <GapReport {...shared} report={report} purpose={answers.job} />,
  };
}
