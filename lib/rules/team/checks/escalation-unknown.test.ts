import { teamRuleTable } from "@/test/team-rule-table";
import { escalationUnknown } from "./escalation-unknown";

const calling = (target: string, channel: string) => ({
  picker: { escalations: [{ target, channel }] },
});

teamRuleTable(escalationUnknown, {
  passes: { "the on-call by pager": calling("on-call", "pagerduty") },
  reports: {
    "a respelt target": {
      ...calling("on_call", "slack"),
      says: "unknown target `on_call`",
      at: "members.1.escalations.0.target",
      fixed: "Change to on-call",
    },
    "a slip in the channel": {
      ...calling("human", "slakc"),
      says: "unknown channel",
      offers: "Change to slack",
    },
    "another channel": { ...calling("human", "pigeon"), says: "`pigeon`" },
    "no channel": { ...calling("human", ""), says: "has no channel" },
  },
});
