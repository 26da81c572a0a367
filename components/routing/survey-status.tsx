import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { decide } from "@/lib/release/gate";
import { MethodNote } from "../router/method-note";
import { Callout } from "../ui/callout";
import { Panel, PanelNote } from "../ui/panel";
import { GateReports } from "../versions/gate-report";
import type { Surveying } from "./use-survey";

/** The gates as they would stand if this text were evaluated now. */
export function SurveyStatus({ survey, error, isBehind }: Surveying): ReactNode {
  if (error) return <Callout tone="bad">{error.message}</Callout>;
  const outlook = survey && (decide(survey.gates) === "pass" ? "Would pass" : "Would not pass");
  const aside = (
    <span role="status" className="flex items-center gap-1.5">
      {survey && !isBehind ? (
        outlook
      ) : (
        <>
          <LoaderCircle className="size-3.5 animate-spin" /> Routing…
        </>
      )}
    </span>
  );
  return (
    <Panel title="Routing gates" aside={aside}>
      {survey ? (
        <>
          <GateReports gates={survey.gates} isBrief="but-errors" />
          <div className="px-3.5 py-2.5">
            <MethodNote method={survey.report.method} decider={survey.decider} />
          </div>
        </>
      ) : (
        <PanelNote>Placing it among the live agents…</PanelNote>
      )}
    </Panel>
  );
}
