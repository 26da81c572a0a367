import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkTeamModel } from "@/lib/rules/team/check-team";
import { discoverySchema } from "../discovery";
import { generateScenarios } from "../dry-run/generate-scenarios";
import { runScenarios } from "../dry-run/run-scenarios";
import { TEMPLATE_IDS } from "../templates/templates";
import { PATTERNS } from "../vocabulary";
import { designTeam } from "./design-team";

const AWKWARD = [
  "",
  "none",
  "无",
  "?",
  "end",
  "__proto__",
  "constructor",
  '"a" [b] {item} $&',
  "---\n# x",
  "<!-- /muster:brief -->",
  "AND",
  "🙂",
  "Рефанд",
  "1",
];

function oneOf(choices: string): fc.Arbitrary<string> {
  return fc.oneof(
    {
      weight: 12,
      arbitrary: fc.constantFrom(...choices.split("|").map((choice) => choice.trim())),
    },
    { weight: 1, arbitrary: fc.constantFrom(...AWKWARD) },
    { weight: 1, arbitrary: fc.string({ maxLength: 30 }) },
  );
}

function someOf(choices: string): fc.Arbitrary<string> {
  return fc.array(oneOf(choices), { maxLength: 3 }).map((points) => points.join(". "));
}

const ACTORS = "Clerk|Finance|Manager|Director|Customer|Sam|Legal team|Editor|客服|财务|经理";

const step = fc.record({
  who: oneOf(ACTORS),
  does: oneOf(`checks the form|pays it|approves|drafts a reply|reviews the draft|scores the risk|
    tells the customer the outcome|logs it|packs the box|rejects it|frobnicates|核对单据|打款|审批|通知客户`),
  handsTo: oneOf(
    `${ACTORS}||||Clerk and Finance|Editor or Sam|Sam, Editor and Legal team|Archive|CFO|财务和客服`,
  ),
  when: oneOf(`||||||over $500|under $500|between $100 and $900|score at least 80|score below 50|within 30 days|
    if approved|if rejected|if damaged|otherwise|daily at 9|within 2 hours|eligible and over $2k|
    over $900 or suspicious|金额超过500元|不通过|每周一上午十点`),
});

const discovery = fc
  .record({
    process: oneOf(
      "Refund requests|Qualifying sales leads|Support tickets|Month-end close|payments|员工报销",
    ),
    steps: fc.array(step, { maxLength: 7, size: "max" }),
    pains: someOf(
      "It takes days|Wrong amounts|Things get lost|Approval is slow|People are grumpy|经常出错",
    ),
    volume: oneOf("200 a day|3 a year|a million an hour|every Friday|lots|每天 50 单"),
    success: someOf(
      "90% done in 2 days|No duplicates|Happier customers|CSAT above 4.5|差错率低于 1%",
    ),
    constraints:
      someOf(`Anything over $500 needs a manager's approval|Legal must sign off before sending|
      Suspected fraud goes to the risk team|Notify the director if the score is under 20|GDPR|
      No refunds after 30 days|Discounts above 15% need the CFO's approval on Slack|超过一万元需总监审批`),
    systems: someOf("Stripe, Slack|a spreadsheet|Postgres and Gmail|the web|Salesforce|金蝶、钉钉"),
  })
  .map((answers) => discoverySchema.parse(answers));

const options = fc.record(
  {
    pattern: fc.constantFrom(...PATTERNS),
    template: fc.option(fc.constantFrom(...TEMPLATE_IDS), { freq: 2, nil: undefined }),
  },
  { requiredKeys: [] },
);

describe("a team designed from any answers", () => {
  it("has no error or warning, and scenarios that pass and cover every rule", () => {
    fc.assert(
      fc.property(discovery, options, (answers, chosen) => {
        const { team } = designTeam(answers, chosen);
        const findings = checkTeamModel(team).filter(
          ({ severity, rule }) => severity !== "info" && rule !== "scenarios-missing",
        );
        const { results, coverage } = runScenarios(team, generateScenarios(team));

        expect(findings.map(({ message }) => message)).toEqual([]);
        expect(results.filter(({ passed }) => !passed).map(({ run }) => run.ending)).toEqual([]);
        expect(coverage.uncovered).toEqual([]);
        expect(team.pattern).toBe(chosen.pattern ?? team.pattern);
      }),
      { seed: 7, numRuns: 40, endOnFailure: true },
    );
  }, 120_000);
});
