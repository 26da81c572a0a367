import type { JsonRecord } from "@/lib/formats/json";
import type { MemberInput } from "@/lib/team/member";
import { teamRuleTable } from "@/test/team-rule-table";
import { handoffGap } from "./handoff-gap";

function routing(conditions: string[], properties: JsonRecord = {}, more: MemberInput = {}) {
  const handoffs = conditions.map((condition, at) => ({ condition, target: `m${at}` }));
  return { desk: { handoffs, inputSchema: { type: "object", properties }, ...more } };
}

const AROUND_80 = ["lead.score > 80", "lead.score < 80"];

teamRuleTable(handoffGap, {
  passes: {
    "thresholds that meet": routing(["score >= 80", "50 <= score < 80", "score < 50"]),
    "whole numbers side by side": routing(["n <= 49", "n >= 50"], { n: { type: "integer" } }),
    "a range that the schema closes": routing(["n >= 0 AND n < 5", "n >= 5"], {
      n: { minimum: 0 },
    }),
    "every value of an enum": routing(["k == a", "k in [b, c]"], { k: { enum: ["a", "b", "c"] } }),
    "a fallback": routing([...AROUND_80, "otherwise"]),
    "an end for the rest": routing(AROUND_80, {}, { doneWhen: "lead.score == 80" }),
    "an escalation for the rest": routing(
      AROUND_80,
      {},
      { escalations: [{ condition: "lead.score == 80" }] },
    ),
    "a worker with one handoff": {
      picker: { handoffs: [{ condition: "n > 5", target: "packer" }] },
    },
    "a malformed condition, which has its own rule": routing(["n > 5", "n <="]),
  },
  reports: {
    "one exact value": {
      ...routing(AROUND_80),
      says: "No handoff takes `lead.score` of exactly 80, so that work stops at `desk`.",
      at: "members.0.handoffs.0.condition",
      offers: "Change to lead.score >= 80",
    },
    "a slip in a range, written the other way round": {
      ...routing(["n < 50", "50 < n <= 80", "n > 80"]),
      says: "`n` of exactly 50",
      offers: "Change to 50 <= n <= 80",
    },
    "the fractions between two whole numbers": {
      ...routing(["n <= 49", "n >= 50"]),
      says: "`n` above 49 and below 50, so that work stops at `desk`. For example, when `n` is 49.5.",
      offers: "Change to n < 50",
    },
    "a whole range": {
      ...routing(["n < 1000", "n >= 25k"]),
      says: "`n` from 1,000 up to but not including 25,000",
    },
    "a coordinator's only handoff": { ...routing(["n > 0.125"]), says: "`n` of 0.125 or less" },
    "values of an enum": {
      ...routing(["k == a", "k == b"], { k: { enum: ["a", "b", "c", "d"] } }),
      says: '`k` of "c" or "d"',
    },
    "a combination of fields": {
      ...routing(["vip AND n > 5", "NOT vip"]),
      says: "`vip` of true with `n` of 5 or less",
    },
    "a missing field, once a condition asks about it": {
      ...routing(["n != null AND n < 5", "n >= 5"]),
      says: "a missing `n`",
    },
    "a gap beside an escalation on another field": {
      ...routing(AROUND_80, {}, { escalations: [{ condition: "deal > 100k" }] }),
      says: "`lead.score` of exactly 80, so",
      offers: "Change to lead.score >= 80",
    },
    "two fields that are equal": {
      ...routing(["amount > limit", "amount < limit"]),
      says: "`amount` of 0 with `limit` of 0",
    },
    "other text": {
      ...routing(["k == a", "k == b"]),
      says: "`k` of any other text",
      severity: "warning",
    },
    "what plain words may cover": {
      ...routing(["n > 5", "the order is small"]),
      says: "`n` of 5 or less from `desk` when its conditions in plain words do not hold",
      severity: "warning",
    },
    "what plain words cannot cover": {
      ...routing(["n > 5", "n < 2 AND the order is small", "n < 2"]),
      says: "`n` from 2 to 5",
    },
  },
});
