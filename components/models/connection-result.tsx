import type { ReactNode } from "react";
import { withinSettings } from "@/lib/models/faults";
import { describeFailure } from "@/lib/result";
import type { ConnectionReport } from "@/lib/server/model/test-model";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";
import type { useConnectionTest } from "./queries";

const TOOLS = {
  called: "It can call tools.",
  ignored:
    "It did not call the tool that it was asked to, so cases that need tools may fail on it.",
};

export function ConnectionResult({
  test,
}: {
  test: ReturnType<typeof useConnectionTest>;
}): ReactNode {
  return (
    <div role="status" aria-label="Connection test" className="empty:hidden">
      {test.isPending && <Callout>Asking it for a word, and then to call a tool…</Callout>}
      {test.error && (
        <Callout tone="bad">
          <Sentence text={test.error.message} />
        </Callout>
      )}
      {test.data && <Report report={test.data} />}
    </div>
  );
}

function Report({ report }: { report: ConnectionReport }): ReactNode {
  if (report.fault) {
    return (
      <Callout tone="bad">
        <Sentence text={describeFailure(withinSettings(report.fault))} />
      </Callout>
    );
  }
  const { answer, ms, tools, countsTokens } = report;
  const time = ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
  return (
    <Callout tone={tools === "called" && answer ? "good" : "warn"}>
      <p>
        {answer ? `It answered “${answer}” in ${time}.` : `It answered in ${time}, with no text.`}
      </p>
      <p>
        <Sentence
          text={
            typeof tools === "string"
              ? TOOLS[tools]
              : `Calling a tool failed. ${describeFailure(withinSettings(tools))}`
          }
        />
      </p>
      {!countsTokens && <p>It does not count tokens, so Muster estimates them.</p>}
    </Callout>
  );
}
