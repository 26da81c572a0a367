import type { Scenario } from "./scenario";
import type { Team } from "./team";
import type { TeamChange, TeamPath } from "./team-path";

/** A place where a team names one of its members. */
export interface Reference {
  /** A `port` may name a store or the trigger instead, and a `grant` a role type. */
  kind: "coordinator" | "handoff" | "step" | "port" | "grant" | "scenario";
  name: string;
  path: TeamPath;
  /** The change that names another member there. */
  rename(id: string): TeamChange;
}

/** The parts that decide where work goes come first. */
export function referencesIn(team: Team): Reference[] {
  const { coordinator, members, workflows, resources, sharedContext, scenarios } = team;
  return [
    ...(coordinator === null ? [] : [plain("coordinator", coordinator, ["coordinator"])]),
    ...members.flatMap(({ handoffs }, at) =>
      handoffs.map(({ target }, index) =>
        plain("handoff", target, ["members", at, "handoffs", index, "target"]),
      ),
    ),
    ...workflows.flatMap(({ steps }, at) =>
      steps.flatMap((step, index) =>
        (["member", "inputFrom", "outputTo"] as const).map((key) =>
          plain(key === "member" ? "step" : "port", step[key], [
            "workflows",
            at,
            "steps",
            index,
            key,
          ]),
        ),
      ),
    ),
    ...resources.dataStores.flatMap(({ access }, at) =>
      access.map((name, index) =>
        plain("grant", name, ["resources", "dataStores", at, "access", index]),
      ),
    ),
    ...(sharedContext?.access ?? []).map(({ member }, index) =>
      plain("grant", member, ["sharedContext", "access", index, "member"]),
    ),
    ...scenarios.flatMap((scenario, at) => inScenario(scenario, ["scenarios", at])),
  ];
}

function plain(kind: Reference["kind"], name: string, path: TeamPath): Reference {
  return { kind, name, path, rename: (value) => ({ path, value }) };
}

function inScenario({ outputs, faults, expected }: Scenario, at: TeamPath): Reference[] {
  const keyed = Object.keys(outputs).map((name) => ({
    ...plain("scenario", name, [...at, "outputs", name]),
    rename: (id: string) => ({
      path: [...at, "outputs"],
      value: Object.fromEntries(
        Object.entries(outputs).map(([key, visits]) => [key === name ? id : key, visits]),
      ),
    }),
  }));
  const hops = (expected?.handoffs ?? []).flatMap((hop, index) => {
    const path = [...at, "expected", "handoffs", index];
    const parts = hop.split(" → ");
    // Only the ends are members: `desk → otherwise → packer`.
    const isEnd = (place: number) => place === 0 || place === parts.length - 1;
    return parts
      .filter((_, place) => isEnd(place))
      .map((name) => ({
        ...plain("scenario", name, path),
        rename: (id: string) => ({
          path,
          value: parts
            .map((part, place) => (isEnd(place) && part === name ? id : part))
            .join(" → "),
        }),
      }));
  });
  return [
    ...keyed,
    ...faults.map(({ member }, index) =>
      plain("scenario", member, [...at, "faults", index, "member"]),
    ),
    ...(expected?.route ?? []).map((name, index) =>
      plain("scenario", name, [...at, "expected", "route", index]),
    ),
    ...hops,
  ];
}
