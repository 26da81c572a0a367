import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Mutant, mutantsOf } from "@/test/team-mutants";
import { type Scenario, scenarioSchema } from "../scenario";
import { makeTeam, type Team } from "../team";
import { TEMPLATE_IDS, templateTeam } from "../templates/templates";
import { PATTERNS } from "../vocabulary";
import { confirmScenario, withConfirmedScenarios } from "./confirm";
import { differenceOf } from "./difference";
import { runScenario } from "./run-scenario";
import { runScenarios } from "./run-scenarios";

function isCaught({ team }: Mutant, scenarios: readonly Scenario[]): boolean {
  return scenarios.some(
    (scenario) => differenceOf(team, scenario, runScenario(team, scenario)) !== null,
  );
}

function survivorsOf(team: Team): Mutant[] {
  const { scenarios } = withConfirmedScenarios({ ...team, scenarios: [] });
  return mutantsOf(team).filter((mutant) => !isCaught(mutant, scenarios));
}

function show({ rule, before, after }: Mutant): string {
  return `${rule.member}: ${before.condition} → ${before.target} became ${after.condition} → ${after.target}`;
}

describe("generated scenarios, once confirmed", () => {
  it.each(TEMPLATE_IDS)("fail when any rule of the %s template changes", (id) => {
    expect(survivorsOf(templateTeam(id, "en")).map(show)).toEqual([]);
  });

  const VALUES = [0, 1, 2, 3, 4, 5];
  const SCORE = { type: "integer", minimum: 0, maximum: 5 };
  const SIZE = 5;
  const test = (fields: string[]) =>
    fc
      .tuple(
        fc.constantFrom(...fields),
        fc.constantFrom("<", "<=", "==", "!=", ">=", ">"),
        fc.integer({ min: 1, max: 4 }),
      )
      .map((parts) => parts.join(" "));
  const condition = (fields: string[]) =>
    fc.oneof(
      test(fields),
      fc.tuple(test(fields), fc.constantFrom("AND", "OR"), test(fields)).map((it) => it.join(" ")),
    );
  // Work moves forward. `a` and `b` come with the input, and the first member produces `c`.
  const member = (at: number) =>
    fc.record({
      id: fc.constant(`m${at}`),
      inputSchema: fc.constant({ type: "object", properties: { a: SCORE, b: SCORE } }),
      outputSchema: fc.constant({ type: "object", properties: at === 0 ? { c: SCORE } : {} }),
      handoffs: fc.array(
        fc.record({
          condition: fc.oneof(
            { weight: 6, arbitrary: condition(["a", "b", "c"]) },
            { weight: 1, arbitrary: fc.constantFrom("otherwise", "always") },
          ),
          target: fc.integer({ min: at + 1, max: SIZE }).map((next) => `m${next}`),
        }),
        { minLength: at === 0 ? 2 : 0, maxLength: 3 },
      ),
      escalations: fc.array(fc.record({ condition: condition(["a", "b", "c"]) }), { maxLength: 1 }),
    });
  const teams = fc
    .tuple(fc.constantFrom(...PATTERNS), ...Array.from({ length: SIZE }, (_, at) => member(at)))
    .map(([pattern, ...members]) =>
      makeTeam({ pattern, members: [...members, { id: `m${SIZE}` }] }),
    );
  const everyInput = VALUES.flatMap((a) =>
    VALUES.flatMap((b) =>
      VALUES.map((c) => scenarioSchema.parse({ input: { a, b }, outputs: { m0: [{ c }] } })),
    ),
  );

  it("catch every change to a random team that trying all inputs would", () => {
    fc.assert(
      fc.property(teams, (team) => {
        const exhaustive = everyInput.map((scenario) => confirmScenario(team, scenario));
        const missed = survivorsOf(team).filter((mutant) => isCaught(mutant, exhaustive));
        expect(missed.map(show)).toEqual([]);
      }),
      { seed: 4, numRuns: 6, endOnFailure: true },
    );
  });

  it("cover every rule of a random team that any input reaches", () => {
    fc.assert(
      fc.property(teams, (team) => {
        const { scenarios } = withConfirmedScenarios(team);
        expect(runScenarios(team, scenarios).coverage).toEqual(
          runScenarios(team, everyInput).coverage,
        );
      }),
      { seed: 4, numRuns: 40, endOnFailure: true },
    );
  });
});
