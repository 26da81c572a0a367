import { expect, it } from "vitest";
import type { MemberInput } from "@/lib/team/member";
import { makeTeam, type Team, type TeamInput } from "@/lib/team/team";
import { mutantsOf } from "@/test/team-mutants";
import { routeChanges } from "./route-changes";

const SCORE = { type: "object", properties: { score: { type: "integer" } } };

function leads(closes: string, nurtures: string, router: MemberInput = {}, team: TeamInput = {}) {
  const handoffs = [
    { condition: closes, target: "closer" },
    { condition: nurtures, target: "nurturer" },
  ];
  return makeTeam({
    coordinator: "router",
    members: [
      { id: "router", roleType: "coordinator", inputSchema: SCORE, handoffs, ...router },
      { id: "closer", handoffs: [{ target: "writer" }] },
      { id: "nurturer" },
      { id: "writer" },
    ],
    ...team,
  });
}
const usual = leads("score >= 80", "score < 80");
const texts = (was: Team, now: Team) => routeChanges(was, now).map(({ text }) => text);

it("gives one line for a moved threshold, with no scenario written and nothing of what follows", () => {
  expect(routeChanges(usual, leads("score >= 85", "score < 85"))).toMatchObject([
    {
      text: "When `score` is 80, the work now goes to `nurturer`",
      detail: ["Before, `router` passed it to `closer`. Also when `score` is 81; `score` is 84."],
    },
  ]);
});

it("takes work that falls into a new gap for a risk", () => {
  expect(routeChanges(usual, leads("score > 80", "score < 80"))).toMatchObject([
    { tone: "bad", text: "When `score` is 80, the work now gets stuck at `router`" },
  ]);
});

it("names the test that was added, not those that stayed", () => {
  const narrower = leads("score >= 80 AND budget == true", "otherwise");
  expect(texts(leads("score >= 80", "otherwise"), narrower)).toEqual([
    "When `budget` is false, the work now goes to `nurturer`",
  ]);
});

it("tells a branch that is added beside another", () => {
  const broadcast = (nurtures: string) => leads("always", nurtures, {}, { pattern: "broadcast" });
  expect(texts(broadcast("score < 10"), broadcast("score < 11"))).toEqual([
    "When `score` is 10, the work now also goes to `nurturer`",
  ]);
});

it("tells escalations that newly fire, and those that no longer do", () => {
  const watched = leads("score >= 80", "score < 80", { escalations: [{ condition: "score < 5" }] });
  expect(texts(usual, watched)).toEqual(["When `score` is 4, `router` now calls in `human`"]);
  expect(texts(watched, usual)).toEqual(["When `score` is 4, `router` no longer calls in `human`"]);
});

it("tells a step that a workflow now skips", () => {
  const through = (...ids: string[]) =>
    makeTeam({ ...usual, workflows: [{ name: "bid", steps: ids.map((member) => ({ member })) }] });
  expect(texts(through("router", "closer", "writer"), through("router", "writer"))).toEqual([
    "The workflow `bid` now goes to `writer`",
  ]);
});

it("does not pass an edited rule off as wording, though it routes the same", () => {
  expect(texts(usual, leads("score > 79", "score < 80"))).toEqual([
    "Rules change, but no dry run goes another way",
  ]);
});

it("finds a run that differs for every change of a threshold, operator or target", () => {
  const team = leads("score >= 80", "score < 80", { escalations: [{ condition: "score < 5" }] });
  const unseen = mutantsOf(team).filter((mutant) =>
    /^Rules|^$/.test(texts(team, mutant.team).join()),
  );
  // The first handoff that holds wins, so these overlaps take nothing from it.
  expect(unseen.map(({ after }) => after.condition)).toEqual([
    "score <= 80",
    "score != 80",
    "score < 81",
  ]);
});

it("keeps to a dozen lines, and counts the rest", () => {
  const ids = Array.from({ length: 20 }, (_, at) => `desk-${at}`);
  const sorter = (targets: string[]) => {
    const handoffs = targets.map((target, at) => ({ condition: `bin == ${at}`, target }));
    return makeTeam({ members: [{ id: "sorter", handoffs }, ...ids.map((id) => ({ id }))] });
  };
  const lines = texts(sorter(ids), sorter(ids.toReversed()));
  expect([lines.length, lines.at(-1)]).toEqual([13, "8 more routes change"]);
});
