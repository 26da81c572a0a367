import { describe, expect, it } from "vitest";
import { z } from "zod";
import { member, objectOf, parcelTeam, run } from "@/test/dry-run";
import type { MemberInput } from "../member";
import { makeTeam, type TeamInput } from "../team";

const LIGHT = { parcel: { kg: 2 } };
const teamOf = (members: MemberInput[], more: TeamInput = {}) => makeTeam({ members, ...more });

describe("handoffs", () => {
  it("follow the data, and say why", () => {
    const { route, outcome, events } = run(parcelTeam(), { input: { parcel: { kg: 5 } } });
    expect({ route, outcome }).toEqual({ route: ["desk", "van"], outcome: "completed" });
    expect(events.map(({ text }) => text)).toEqual([
      "`desk` receives the input.",
      "`desk` does its work.",
      "`parcel.kg` is 5, so `desk` hands the work to `van`.",
      "`van` does its work.",
      "Nothing is left to hand on, so the work ends with `van`.",
    ]);
  });

  it("read flat keys, which an output can then replace", () => {
    const input = { "parcel.kg": 2 };
    expect(run(parcelTeam(), { input }).route).toEqual(["desk", "bike"]);
    const outputs = { desk: [{ "parcel.kg": 9 }] };
    expect(run(parcelTeam(), { input, outputs }).route).toEqual(["desk", "van"]);
  });

  it("take the first that holds, and `otherwise` only when none does", () => {
    const team = teamOf([
      member("a", { d: "otherwise", b: "n > 1", c: "n > 2" }),
      ...["b", "c", "d"].map((id) => member(id)),
    ]);
    expect(run(team, { input: { n: 3 } })).toMatchObject({
      route: ["a", "b"],
      handoffs: ["a → b", "a → c"],
    });
    expect(run(team, { input: { n: 0 } }).route).toEqual(["a", "d"]);
  });

  it("leave a value that none takes unrouted", () => {
    const team = teamOf([member("a", { b: "n < 5", c: "n > 5 OR rush == true" }), member("b")]);
    expect(run(team, { input: { n: 5 } })).toMatchObject({
      route: ["a"],
      outcome: "unrouted",
      ending: "`n` is 5, while `rush` is missing, so no handoff of `a` takes the work.",
    });
  });

  it("lose work that goes to a member that does not exist", () => {
    expect(run(teamOf([member("a", { ghost: "" })]))).toMatchObject({
      route: ["a"],
      outcome: "unrouted",
      ending: "`a` hands off to `ghost`, which does not exist in this team, so the work is lost.",
    });
  });

  it("name a condition that cannot be read", () => {
    const { outcome, ending } = run(teamOf([member("a", { b: "n >= (" }), member("b")]));
    expect([outcome, ending]).toEqual(["unrouted", expect.stringContaining("cannot be read")]);
  });

  it("end where `doneWhen` holds, or where a worker's only handoff does not", () => {
    const team = teamOf([
      member("a", { b: "n > 0" }, { doneWhen: "n == 0" }),
      member("b", { a: "n > 5" }),
    ]);
    expect(run(team, { input: { n: 0 } })).toMatchObject({ route: ["a"], outcome: "completed" });
    expect(run(team, { input: { n: 1 } })).toMatchObject({
      route: ["a", "b"],
      outcome: "completed",
    });
  });

  it("leave plain words to the scenario", () => {
    const team = teamOf([member("a", { b: "the sender is upset" }), member("b")]);
    expect(run(team, { judgements: ["The sender is upset"] }).route).toEqual(["a", "b"]);
    expect(run(team)).toMatchObject({
      outcome: "waiting",
      ending: expect.stringContaining("whether “the sender is upset” applies"),
    });
  });

  it("treat `__proto__` and `constructor` as any other name", () => {
    const team = teamOf([member("constructor", { b: "__proto__.x == 1" }), member("b")]);
    const input = { "__proto__.x": 1 };
    expect(run(team, { input }).route).toEqual(["constructor", "b"]);
    expect({}).not.toHaveProperty("x");
  });
});

describe("a member whose outputs are not given", () => {
  const hub = teamOf([
    member("hub", { scorer: "score == null", closer: "score >= 5" }, { doneWhen: "score < 5" }),
    member("scorer", { hub: "" }, { outputSchema: objectOf({ score: { type: "integer" } }) }),
    member("closer"),
  ]);

  it("makes the run wait for the field that it would produce", () => {
    expect(run(hub)).toMatchObject({
      route: ["hub", "scorer", "hub"],
      outcome: "waiting",
      ending: expect.stringContaining("depends on what `scorer` would report for `score`"),
    });
  });

  it("does not fall through to `otherwise`", () => {
    const outputSchema = objectOf({ found: { type: "boolean" } });
    const team = teamOf([member("a", { b: "found == true", c: "otherwise" }, { outputSchema })]);
    expect(run(team)).toMatchObject({ route: ["a"], outcome: "waiting" });
  });

  it("is no loop on a second visit with changed data", () => {
    expect(run(hub, { outputs: { scorer: [{ score: 7 }] } })).toMatchObject({
      route: ["hub", "scorer", "hub", "closer"],
      outcome: "completed",
    });
  });
});

describe("a loop", () => {
  const editing = (editor: MemberInput = {}) =>
    teamOf([
      member("writer", { editor: "" }),
      member("editor", { writer: "mark < 8", printer: "mark >= 8" }, editor),
      member("printer"),
    ]);

  it("stops, and names its members", () => {
    expect(run(editing(), { input: { mark: 3 } })).toMatchObject({
      route: ["writer", "editor", "writer"],
      outcome: "looped",
      ending: expect.stringContaining("in a loop, `writer` → `editor` → `writer`, with nothing"),
    });
  });

  it("goes round for as long as the scenario has more to say", () => {
    const outputs = { editor: [{ mark: 3 }, { mark: 3 }, { mark: 9 }] };
    const { route, outcome } = run(editing(), { outputs });
    expect([route.length, route.at(-1), outcome]).toEqual([7, "printer", "completed"]);
    expect(run(editing(), { outputs: { editor: [{ mark: 3 }] } }).outcome).toBe("looped");
  });

  it("waits instead where a member would produce the way out", () => {
    const team = editing({ outputSchema: objectOf({ mark: { type: "integer" } }) });
    expect(run(team, { input: { mark: 3 } }).outcome).toBe("waiting");
  });

  it("is found between parallel branches, and at a member that hands to itself", () => {
    const members = [member("a", { b: "", c: "" }), member("b", { c: "" }), member("c", { b: "" })];
    expect(run(teamOf(members, { pattern: "mesh" })).outcome).toBe("looped");
    expect(run(teamOf([member("a", { a: "" })])).outcome).toBe("looped");
  });
});

describe("parallel branches", () => {
  it.each(["mesh", "broadcast"] as const)("join once in %s, however long each is", (pattern) => {
    const members = [
      member("lead", { writer: "", web: "" }),
      member("web", { checker: "" }),
      member("checker", { writer: "" }),
      member("writer"),
    ];
    expect(run(teamOf(members, { pattern })).route).toEqual(["lead", "web", "checker", "writer"]);
  });

  it("come back to their sender once, with the data of all", () => {
    const members = [
      member("lead", { a: "x == null", b: "x == null" }, { doneWhen: "x == 1 AND y == 2" }),
      member("a", { lead: "" }),
      member("b", { c: "" }),
      member("c", { lead: "" }),
    ];
    const outputs = { a: [{ x: 1 }], c: [{ y: 2 }] };
    expect(run(teamOf(members, { pattern: "mesh" }), { outputs })).toMatchObject({
      route: ["lead", "a", "b", "c", "lead"],
      outcome: "completed",
    });
  });

  it("end as the worst of them does", () => {
    const team = teamOf([member("a", { ghost: "", b: "" }), member("b")], { pattern: "mesh" });
    expect(run(team)).toMatchObject({ route: ["a", "b"], outcome: "unrouted" });
  });
});

describe("escalations", () => {
  const escalations = [{ condition: "sum > 500", target: "manager", slaMinutes: 10 }];
  const team = teamOf([
    member("clerk", { payer: "sum <= 500 OR approved == true" }, { escalations }),
    member("payer"),
  ]);

  it("leave the work with a person when no handoff takes it", () => {
    const { outcome, escalations: targets, events } = run(team, { input: { sum: 501 } });
    expect([outcome, targets]).toEqual(["escalated", ["manager"]]);
    expect(events[2]).toMatchObject({
      text: "`sum` is 501, so `clerk` calls in `manager`, who has 10 minutes to answer.",
      message: { type: "escalation", priority: "critical" },
    });
  });

  it("do not stop a handoff that holds", () => {
    expect(run(team, { input: { sum: 501, approved: true } })).toMatchObject({
      route: ["clerk", "payer"],
      escalations: ["manager"],
      outcome: "completed",
    });
  });

  it("fire once, however often the work comes back", () => {
    const hub = teamOf([
      member("hub", { b: "done == null" }, { escalations, doneWhen: "done == true" }),
      member("b", { hub: "" }),
    ]);
    const { escalations: targets } = run(hub, {
      input: { sum: 900 },
      outputs: { b: [{ done: true }] },
    });
    expect(targets).toEqual(["manager"]);
  });
});

describe("triggers", () => {
  const triggers = [
    { kind: "event", value: "parcel.lost" },
    { kind: "schedule", value: "0 8 * * *" },
    { kind: "condition", value: "hours > 72" },
  ] as const;
  const team = teamOf([member("desk"), member("chaser", {}, { triggers: [...triggers] })]);

  it.each([
    ["parcel.lost", "The event `parcel.lost` arrives"],
    ["0 8 * * *", "The schedule `0 8 * * *` comes due"],
    ["hours > 72", "`hours` is 73"],
  ])("start their member: %s", (trigger, cause) => {
    const { route, events } = run(team, { trigger, input: { hours: 73 } });
    expect(route).toEqual(["chaser"]);
    expect(events[0]?.text).toBe(`${cause}, so \`chaser\` receives the input.`);
  });

  it("start nothing when the condition fails, or nobody listens", () => {
    const early = run(team, { trigger: "hours > 72", input: { hours: 72 } });
    expect(early).toMatchObject({ route: [], outcome: "waiting" });
    expect(run(team, { trigger: "rain" })).toMatchObject({ route: [], outcome: "unrouted" });
    expect(run(makeTeam()).ending).toBe("The team has no members, so the work cannot start.");
  });
});

describe("faults", () => {
  const policies = {
    maxRetries: 4,
    backoffMultiplier: 3,
    maxBackoffSeconds: 10,
    timeoutSeconds: 60,
  };
  const failureModes = [
    { scenario: "Scales are down", recovery: "Use the label" },
    { scenario: "Parcel ticks", recovery: "Leave the room", alert: true },
  ];
  const team = parcelTeam({ failureModes }, { policies });

  it("are retried with growing, capped waits, each attempt numbered", () => {
    const faults = [{ member: "desk", kind: "timeout" as const, times: 4 }];
    const { events, outcome } = run(team, { input: LIGHT, faults });
    const retries = events.filter(({ kind }) => kind === "retry");
    expect(retries.map(({ atSeconds }) => atSeconds)).toEqual([61, 124, 193, 263]);
    expect(retries.map(({ message }) => message?.metadata.attempt)).toEqual([2, 3, 4, 5]);
    expect(outcome).toBe("completed");
  });

  it.each([
    [null, "aborted", ["desk"], []],
    ["Scales are down", "completed", ["desk", "bike"], []],
    ["Parcel ticks", "escalated", ["desk"], ["human"]],
  ])("with the failure mode %s end %s", (failureMode, outcome, route, escalations) => {
    const faults = [{ member: "desk", failureMode }];
    expect(run(team, { input: LIGHT, faults })).toMatchObject({ outcome, route, escalations });
  });

  it("stay bounded under an absurd policy", () => {
    const absurd = parcelTeam({}, { policies: { maxRetries: 1e9, timeoutSeconds: 1e300 } });
    const { events } = run(absurd, { faults: [{ member: "desk", kind: "timeout" }] });
    expect(events.filter(({ kind }) => kind === "retry")).toHaveLength(100);
  });
});

describe("a workflow", () => {
  const withPolicy = (onFailure: "retry" | "skip" | "escalate" | "abort") => {
    const steps = [{ member: "a", onFailure, timeoutSeconds: 30 }, { member: "b" }];
    return teamOf([member("a"), member("b")], { workflows: [{ name: "w", trigger: "go", steps }] });
  };

  it.each([
    ["retry", "completed", ["a", "b"], 33],
    ["skip", "completed", ["a", "b"], 31],
    ["escalate", "escalated", ["a"], 30],
    ["abort", "aborted", ["a"], 30],
  ] as const)("does what `%s` says after a timeout", (policy, outcome, route, seconds) => {
    const faults = [{ member: "a", kind: "timeout" as const, times: 1 }];
    const result = run(withPolicy(policy), { workflow: "w", faults });
    expect(result).toMatchObject({ outcome, route });
    expect(result.events.at(-1)?.atSeconds).toBe(seconds);
  });

  it("starts from its trigger, or by itself in a team with no handoffs", () => {
    expect(run(withPolicy("skip"), { trigger: "go" }).route).toEqual(["a", "b"]);
    expect(run(withPolicy("skip")).route).toEqual(["a", "b"]);
    expect(run(withPolicy("skip"), { workflow: "gone" }).outcome).toBe("unrouted");
  });
});

describe("shared data", () => {
  const shared: TeamInput = {
    sharedContext: {
      access: [
        { member: "a", permissions: ["read", "write"] },
        { member: "validator", permissions: ["read"] },
      ],
    },
    resources: { dataStores: [{ name: "crm", access: ["validator"] }] },
  };
  const members = [
    member("a", { b: "" }),
    member("b", { c: "context.ok == true" }, { roleType: "validator" }),
    member("c", {}, { escalations: [{ condition: "shared_context.alarm == true" }] }),
  ];

  it.each([
    [{ member: "a", outputTo: "shared_context" }, "completed"],
    [{ member: "b", inputFrom: "shared_context", outputTo: "crm" }, "completed"],
    [{ member: "b", outputTo: "shared_context" }, "denied"],
    [{ member: "a", inputFrom: "crm" }, "denied"],
  ])("lets the step %j end %s", (step, outcome) => {
    const team = teamOf(members, { ...shared, workflows: [{ name: "w", steps: [step] }] });
    expect(run(team, { workflow: "w" }).outcome).toBe(outcome);
  });

  it.each([
    [{ a: [{ "context.ok": true }] }, "`c` reads `shared_context.alarm` but has no read"],
    [{ b: [{ "context.ok": true }] }, "`b` writes to `context.ok` but has no write"],
    [{ a: [{ "context.ok": null }] }, "`a` deletes `context.ok` but has no delete"],
  ])("guards the context's fields: %j", (outputs, says) => {
    expect(run(teamOf(members, shared), { outputs })).toMatchObject({
      outcome: "denied",
      ending: expect.stringContaining(says),
    });
  });

  it("goes in a message only to a member that may read it", () => {
    const { events } = run(teamOf(members, shared), { input: { context: { ok: true } } });
    const contexts = events.flatMap(({ message }) => message?.payload.context ?? []);
    expect(contexts).toEqual([{ ok: true }, { ok: true }, {}]);
  });
});

describe("a message", () => {
  const handoffs = [{ target: "bike", data: ["parcel.kg"] }];
  const team = parcelTeam({ handoffs }, { policies: { timeoutSeconds: 60 } });
  const scenario = { id: "one", input: { parcel: { kg: 2, sender: "x" } } };
  const sent = (id: string) => run(team, { ...scenario, id }).events[2]?.message;

  it("has the standard envelope, with the listed fields alone", () => {
    expect(sent("one")).toEqual({
      from: "desk",
      to: "bike",
      type: "request",
      priority: "medium",
      correlation_id: z.uuid().parse(sent("one")?.correlation_id),
      timestamp: "2025-01-06T09:00:01.000Z",
      payload: { action: "handoff", data: LIGHT, context: {} },
      metadata: { attempt: 1, timeout_at: "2025-01-06T09:01:01.000Z", callback: "desk" },
    });
  });

  it("has another correlation id in another scenario", () => {
    expect(sent("two")?.correlation_id).not.toBe(sent("one")?.correlation_id);
  });
});
