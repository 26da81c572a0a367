import { hostName, isRefusedOver } from "@/lib/rules/host-reading";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { isRepairFoiledByCrlf } from "./unquoted-colon";

const MAX_KEYS = 100;

export const hostRefuses: Rule = {
  id: "host-refuses",
  severity: "error",
  title: "The host loads the agent and can call it",
  why: "Muster reads the file as its host does, and reports any refusal that no other rule explains, such as a value of the wrong type.",
  fixable: false,
  judges: "file",
  lastResort: true,
  yieldsTo: [
    "name-format",
    "description",
    "description-missing",
    "prompt-empty",
    "copilot-prompt-length",
  ],
  check(subject) {
    const { host, reading, format } = subject;
    const reason = host?.loads ? host.failsWhenCalled : host?.reason;
    const isSwitchedOff =
      format.id === "opencode" && entryNamed(subject, "disable")?.value === true;
    if (!reason || isSwitchedOff || isRepairFoiledByCrlf(subject)) return [];
    const culprit = reading.entries
      .slice(0, MAX_KEYS)
      .find(({ key }) => isRefusedOver(subject, key));
    return [
      {
        field: culprit?.field ?? null,
        ...(culprit && { span: { start: culprit.keySpan.start, end: culprit.valueSpan.end } }),
        message: `${hostName(subject)} ${host?.loads ? "fails when it calls" : "does not load"} the agent. ${reason}`,
        remedy: "Mend what it names. Until then the host carries on without this agent.",
      },
    ];
  },
};
