import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import type { Fault } from "@/lib/behaviour/fault";
import { namesTool } from "@/lib/behaviour/names-tool";
import type { Capability } from "@/lib/catalog/capability";
import type { Content } from "@/lib/formats/content";
import type { Actor } from "../actor/actor";
import { openTools } from "../catalog/open-tools";
import { readCatalog } from "../catalog/read-catalog";
import { readSkillTexts } from "../catalog/read-skill-texts";
import { db } from "../database/client";
import type { Model } from "../model/default-model";
import type { RunTool } from "../model/run-tool";
import { boundTo, partsOf } from "./part";

type Cans = Pick<BehaviourCase, "canned">;

/** All that is opened once for a design, however many inputs are then run on it. */
export interface Rig {
  content: Content;
  model: Model;
  catalog: readonly Capability[];
  skills: ReadonlyMap<string, string>;
  tools: readonly RunTool[];
  /** Why this case cannot run: it needs a real tool that could not be opened. */
  obstacle(script: Cans): Fault | null;
  close(): Promise<void>;
}

/** Formulas and MCP tools. Nothing is ever executed for a host's own tool. */
export function isRunHere(id: string): boolean {
  return id.startsWith("mcp__");
}

/** Connects only to the tools that some case does not can. */
export async function openRig(
  actor: Actor,
  model: Model,
  content: Content,
  scripts: readonly Cans[],
): Promise<Rig> {
  const bound = [...new Set(partsOf(content).flatMap(boundTo))];
  const realFor = ({ canned = [] }: Cans) =>
    bound.filter((id) => isRunHere(id) && !canned.some(({ tool }) => namesTool(tool, id)));
  const catalog = await readCatalog(db());
  const skills = await readSkillTexts(db(), bound);
  const opened = await openTools(db(), [...new Set(scripts.flatMap(realFor))], actor);
  const rig = { content, model, catalog, skills };
  if (!("fault" in opened)) return { ...rig, ...opened, obstacle: () => null };
  const obstacle = (script: Cans) => (realFor(script).length > 0 ? opened.fault : null);
  return { ...rig, tools: [], obstacle, close: async () => {} };
}
