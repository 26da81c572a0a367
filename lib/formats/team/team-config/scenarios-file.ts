import { z } from "zod";
import { listOf, optionalNumber, optionalText, text } from "@/lib/team/blanks";
import { confirmScenario } from "@/lib/team/dry-run/confirm";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import { loadFigures } from "@/lib/team/dry-run/load-figures";
import {
  expectationSchema,
  faultSchema,
  OUTCOMES,
  type Scenario,
  scenarioSchema,
} from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import type { SourceFile } from "../../source-file";
import { editYamlDocument, writeYamlDocument } from "../../syntax/yaml-document-edit";
import { withText } from "../bundle-files";
import { shapeOf } from "../shape/shape";
import { readShapedFile, type ShapedFile } from "../shape/shaped-file";
import { rewriteShape, writeShape } from "../shape/write-shape";

export const SCENARIOS_PATH = "test-scenarios.yaml";
export const SCENARIOS_FORMAT = "muster-scenarios";

const entrySchema = scenarioSchema.extend({
  faults: listOf(faultSchema.omit({ failureMode: true }).extend({ failure_mode: optionalText })),
  expected: expectationSchema
    .extend({
      outcome: z.enum(OUTCOMES).nullable().default(null),
      confirmed: z.boolean().default(true),
    })
    .nullable()
    .default(null),
});
type Entry = z.infer<typeof entrySchema>;

const fileSchema = z.object({
  format: text,
  scenarios: listOf(entrySchema),
  load_test: z
    .object({
      runs_per_day: optionalNumber,
      peak_runs_per_hour: optionalNumber,
      test_runs_per_hour: optionalNumber,
      concurrent_runs: optionalNumber,
      timeout_seconds: optionalNumber,
    })
    .prefault({}),
});
export type ScenariosFile = z.infer<typeof fileSchema>;

const SHAPE = shapeOf(fileSchema);
const LAYOUT = { compact: ["input", "outputs", "faults"], spaced: ["scenarios"] };

/** Other programs use the same file name for layouts of their own. */
export function isOurScenarios({ path, text }: SourceFile): boolean {
  return (
    /\.ya?ml$/i.test(path) && new RegExp(`^format:\\s*["']?${SCENARIOS_FORMAT}\\b`, "m").test(text)
  );
}

export function readScenariosFile(source: SourceFile): ShapedFile<ScenariosFile> {
  return readShapedFile<typeof fileSchema>(source, SHAPE);
}

const scenarios = new WeakMap<Entry, Scenario>();

export function scenariosIn(file: ScenariosFile): Scenario[] {
  return file.scenarios.map((entry) => {
    const scenario = scenarios.get(entry) ?? scenarioOf(entry);
    scenarios.set(entry, scenario);
    return scenario;
  });
}

/** A team with no scenarios gets generated ones, which say what it does with them now. */
export function writeScenarios(team: Team): string {
  const entries =
    team.scenarios.length > 0
      ? team.scenarios.map((scenario) => entryOf(scenario, true))
      : generateScenarios(team).map((scenario) => entryOf(confirmScenario(team, scenario), false));
  const file = { format: SCENARIOS_FORMAT, scenarios: entries, load_test: loadTestOf(team) };
  return writeYamlDocument(writeShape(SHAPE, file), LAYOUT);
}

export function editScenarios(source: SourceFile, team: Team): SourceFile {
  const { value, written, failure } = readScenariosFile(source);
  if (failure) return source;
  const unconfirmed = new Map(
    value.scenarios.flatMap(({ id, expected }) =>
      expected?.confirmed === false ? [[id, expected]] : [],
    ),
  );
  const entries = team.scenarios.map((scenario) => {
    const entry = entryOf(scenario, true);
    return { ...entry, expected: entry.expected ?? unconfirmed.get(entry.id) ?? null };
  });
  // An imported team has no stated volume, and the figures in its file are all there is.
  const load = loadFigures(team) ? loadTestOf(team) : value.load_test;
  const next = rewriteShape(SHAPE, written, value, {
    ...value,
    scenarios: entries,
    load_test: load,
  });
  return withText(source, editYamlDocument(source.text, next, LAYOUT));
}

function loadTestOf(team: Team): ScenariosFile["load_test"] {
  const load = loadFigures(team);
  return {
    runs_per_day: load && Number(load.perDay.toFixed(3)),
    peak_runs_per_hour: load?.peakPerHour ?? null,
    test_runs_per_hour: load?.testPerHour ?? null,
    concurrent_runs:
      load?.concurrentRuns ?? team.policies.maxConcurrentTasks ?? team.scaling.maxInstances,
    timeout_seconds: team.policies.timeoutSeconds,
  };
}

function scenarioOf({ faults, expected, ...rest }: Entry): Scenario {
  const { confirmed, outcome, ...route } = expected ?? {
    ...expectationSchema.parse({}),
    confirmed: false,
  };
  return {
    ...rest,
    faults: faults.map(({ failure_mode, ...fault }) => ({ ...fault, failureMode: failure_mode })),
    expected: confirmed ? { ...route, outcome: outcome ?? "completed" } : null,
  };
}

function entryOf({ faults, expected, ...rest }: Scenario, confirmed: boolean): Entry {
  return {
    ...rest,
    faults: faults.map(({ failureMode, ...fault }) => ({ ...fault, failure_mode: failureMode })),
    expected: expected && { ...expected, confirmed },
  };
}
