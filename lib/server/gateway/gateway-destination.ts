import { describeFailure, ok, type Result } from "@/lib/result";
import { formulaConfig } from "@/lib/ship/formula-config/formula-config";
import { formulasIn } from "@/lib/ship/formula-config/formulas-in";
import { SETTINGS } from "@/lib/ship/gateway/parts";
import { plainTextWarning } from "@/lib/ship/gateway/plain-text-warning";
import { isLoopback } from "@/lib/ship/gateway-address";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { changeFiles } from "../disk/change-files";
import type { Destination, Shipment } from "../install/destination";
import { readInstallations } from "../install/read-installations";
import { readLaunch } from "../mcp/read-launch";
import { skillsFolder } from "../skill/installed-skills";
import { neededSkills } from "../skill/needed-skills";
import { type PreparedSkills, prepareSkills } from "../skill/prepare-skills";
import { changeGateway } from "./change-gateway";
import { type Claims, readClaims } from "./claims";
import { withGateway } from "./connect";
import { changePackages } from "./package-folder";
import { planShipment, type ShipmentPlan } from "./plan-shipment";
import { readSettings } from "./read-agents";

const FIRST_AGENT =
  " With its first new agent it also sets `agents.ownership`, and keeps existing channels on `main`.";

/** Agents go to the gateway. Packages and skills go to the home folder of the machine that Muster is on. */
export const gatewayDestination: Destination = async (target, shipments) => {
  const claims = await readClaims(target.id);
  const outcomes = await planAll(target, shipments, claims);
  if (!outcomes.ok) return outcomes;
  const plans = outcomes.value.flatMap((outcome) => (outcome.ok ? [outcome.value] : []));
  const agents = plans.flatMap((plan) => plan.agents);
  const needed = shipments.flatMap(({ wanted }) => (wanted ? neededSkills(wanted.content) : []));
  const skills = await prepareSkills({ needed, folder: skillsFolder() });

  return ok({
    designs: outcomes.value.map((outcome) =>
      outcome.ok
        ? { hosts: [outcome.value.host], refused: null }
        : { hosts: [], refused: describeFailure(outcome.error) },
    ),
    shared: [],
    skills: skills.steps,
    consents: plans.flatMap(({ consents }) => consents),
    notes: [...notesOn(target, plans, needed.length > 0), ...formulaNotes(shipments)],
    // The disk comes first, since that can always be undone.
    async carryOut(record) {
      const finish = () => record(plans.flatMap(({ deliveries }) => deliveries));
      const writes = plans.flatMap((plan) => plan.writes);
      const done = await addSkills(skills, () =>
        changePackages(writes, () => changeGateway(target, agents, claims, finish)),
      );
      if (done.ok) for (const { move, after } of agents) await claims.save(move.agentId, after);
      return done;
    },
  });
};

async function planAll(
  target: Target,
  shipments: readonly Shipment[],
  { all: claims }: Claims,
): Promise<Result<Result<ShipmentPlan>[]>> {
  return withGateway(target, async (gateway) => {
    const taken = new Set([...claims].filter(([, { isOurs }]) => isOurs).map(([id]) => id));
    const survey = { gateway, settings: await readSettings(gateway), claims, taken };
    const plans: Result<ShipmentPlan>[] = [];
    for (const shipment of shipments) {
      const everywhere = await readInstallations(db(), { designId: shipment.design.id });
      const elsewhere = everywhere.filter(({ id }) =>
        shipment.installed.every((own) => own.id !== id),
      );
      plans.push(await planShipment(shipment, survey, elsewhere));
    }
    return plans;
  });
}

async function addSkills(
  skills: PreparedSkills,
  finish: () => Promise<Result<void>>,
): Promise<Result<void>> {
  const fetched = await skills.fetch();
  if (!fetched.ok) return fetched;
  const changes = fetched.value.flatMap(({ name, files }) =>
    files.map((file) => ({ ...file, path: `${name}/${file.path}` })),
  );
  return changes.length > 0 ? changeFiles(skillsFolder(), changes, finish) : finish();
}

function formulaNotes(shipments: readonly Shipment[]): string[] {
  const needs = shipments.some(({ wanted }) => wanted && formulasIn(wanted.content).length > 0);
  return needs ? formulaConfig("openclaw", readLaunch()).notes : [];
}

function notesOn(
  { address }: Target,
  plans: readonly ShipmentPlan[],
  hasSkills: boolean,
): string[] {
  const changesConfig = plans.some(({ agents }) =>
    agents.some(({ files }) =>
      files.some(({ path, change }) => path.endsWith(`/${SETTINGS}`) && change !== "unchanged"),
    ),
  );
  const creates = plans.some(({ agents }) =>
    agents.some(({ move }) => move.existence === "create"),
  );
  const notes = [
    plainTextWarning(address),
    changesConfig &&
      `The gateway rewrites its config file, \`openclaw.json\`, for this.${creates ? FIRST_AGENT : ""}`,
    hasSkills &&
      !isLoopback(address) &&
      "Skills go to `~/.agents/skills` on the machine that runs Muster, where this gateway cannot see them. Copy them to that folder on its machine.",
    ...plans.flatMap((plan) => plan.notes),
  ];
  return [...new Set(notes.filter((note) => typeof note === "string"))];
}
