import { dequal } from "dequal";
import { LIMITS } from "@/lib/limits";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { SourceFiles } from "../../content";
import type { SourceFile } from "../../source-file";
import { tidyPrompt } from "../../syntax/lines";
import { readShapedFile, type ShapedFile } from "../shape/shaped-file";
import { memberOf } from "./agent-entry";
import type { AgentEntry } from "./agent-schema";
import { arrangeConfig } from "./arrange-config";
import { teamOf } from "./config-fields";
import { CONFIG_SHAPE, type Config, type configSchema } from "./config-schema";
import { promptIn, type Seat } from "./edit-prompts";
import { ownKeysIn } from "./own-keys";
import { promptSourceOf } from "./prompt-source";
import {
  isOurScenarios,
  readScenariosFile,
  type ScenariosFile,
  scenariosIn,
} from "./scenarios-file";

/** A bundle, read: what both its reading and an edit start from. */
export interface OpenConfig {
  team: Team;
  config: ShapedFile<Config>;
  seats: Seat[];
  scenarios: { source: SourceFile; file: ShapedFile<ScenariosFile> } | null;
}

const opened = new WeakMap<SourceFiles, OpenConfig>();
const members = new WeakMap<AgentEntry, Member>();

export function readConfigFile(definition: SourceFile): ShapedFile<Config> {
  return readShapedFile<typeof configSchema>(definition, CONFIG_SHAPE, arrangeConfig);
}

export function openConfig(files: SourceFiles): OpenConfig {
  const open = opened.get(files) ?? openAfresh(files);
  opened.set(files, open);
  return open;
}

function openAfresh([definition, ...others]: SourceFiles): OpenConfig {
  const config = readConfigFile(definition);
  const byPath = new Map(others.map((file) => [file.path, file]));
  const ownKeys = ownKeysIn(config.misfits);
  const fields = teamOf(config.value);

  const seats = config.value.agents.slice(0, LIMITS.members).map((entry, index): Seat => {
    const said = entry.system_prompt;
    const source = promptSourceOf(entry, byPath);
    const inline = source.kind === "inline" ? tidyPrompt(said) : "";
    const read = {
      ...memberOf(entry, entry.id === fields.coordinator),
      hosts: ownKeys.get(index) ?? {},
      prompt: source.kind === "file" ? promptIn(source.file) : inline,
    };
    // A member that has not changed stays the same object, for others to cache on.
    const known = members.get(entry);
    const member = known && dequal(known, read) ? known : read;
    members.set(entry, member);
    return { member, said, source };
  });

  const source = others.find(isOurScenarios);
  const scenarios = source ? { source, file: readScenariosFile(source) } : null;
  const team = {
    ...fields,
    members: seats.map(({ member }) => member),
    hosts: ownKeys.get(null) ?? {},
    scenarios: scenarios ? scenariosIn(scenarios.file.value) : [],
  };
  return { team, config, seats, scenarios };
}
