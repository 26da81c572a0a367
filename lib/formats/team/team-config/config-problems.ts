import { TRIGGER_KINDS } from "@/lib/team/vocabulary";
import type { SourceFiles } from "../../content";
import { isRecord } from "../../json";
import type { YamlPath } from "../../syntax/yaml-document";
import { placeIn } from "../bundle-files";
import { tooManyMembers } from "../member-limit";
import { type Complaint, intendedKey } from "../shape/describe-misfit";
import type { Misfit } from "../shape/read-shape";
import type { ReadProblem } from "../team-format";
import { pathInTeam } from "./config-paths";
import { CONFIG_VERSION } from "./config-schema";
import type { OpenConfig } from "./open-config";
import { isOurScenarios, SCENARIOS_FORMAT, SCENARIOS_PATH } from "./scenarios-file";

export function failureOf({ config }: OpenConfig): ReadProblem | null {
  if (config.failure) return config.failure;
  const { written, value, locate } = config;
  const keys = isRecord(written) ? Object.keys(written) : [];
  if (value.agents.length > 0 || keys.some((key) => /^(?:team|agents|version)$/i.test(key))) {
    return tooManyMembers(value.agents.length, () => locate(["agents"]));
  }
  return {
    ...locate([]),
    message: written === null ? "The file is empty." : "The file has neither `team` nor `agents`.",
    remedy: "Give it `team` with a `name`, and a list of `agents`.",
    path: null,
    severity: "error",
  };
}

export function problemsOf(open: OpenConfig, files: SourceFiles): ReadProblem[] {
  const { config, scenarios } = open;
  if (config.failure) return [];
  const ofScenarios = scenarios && [
    ...(scenarios.file.failure ? [scenarios.file.failure] : []),
    ...scenarios.file.irregularities,
    ...scenarios.file.misfits.map((misfit): ReadProblem => {
      const severity = misfit.path[0] === "scenarios" ? "error" : "info";
      return { ...scenarios.file.explain(misfit), severity };
    }),
  ];
  return [
    ...config.irregularities,
    ...config.misfits.map((misfit) => misfitProblem(open, misfit)),
    ...headerProblems(open),
    ...memberProblems(open),
    ...(ofScenarios ?? []),
    ...unreadFiles(open, files),
  ];
}

function problemAt(
  { config }: OpenConfig,
  path: YamlPath,
  severity: ReadProblem["severity"],
  complaint: Complaint,
): ReadProblem {
  return { ...config.locate(path), ...complaint, path: pathInTeam(path), severity };
}

/** Other programs add keys of their own, so only a likely slip is more than a remark. */
function misfitProblem({ config }: OpenConfig, misfit: Misfit): ReadProblem {
  const problem = config.explain(misfit);
  if (misfit.kind !== "unknown-key") return { ...problem, path: pathInTeam(misfit.path) };
  const intended = intendedKey(misfit);
  const parent = misfit.path.slice(0, -1);
  const path = parent.length > 1 ? pathInTeam(parent) : null;
  // Without its list, a member gets every tool.
  if (intended) return { ...problem, path, severity: intended === "tools" ? "error" : "warning" };
  return {
    ...problem,
    remedy: "It is kept as it is. Remove it if nothing else reads it.",
    path,
    severity: "info",
  };
}

function headerProblems(open: OpenConfig): ReadProblem[] {
  const { value, misfits } = open.config;
  const problems: ReadProblem[] = [];
  if (value.version !== null && !/^v?1(?:\.0)*$/.test(value.version)) {
    const message = `The file is in version ${value.version}, and was read as version ${CONFIG_VERSION}.`;
    const remedy = "Check that the team was read as you meant it.";
    problems.push({ ...problemAt(open, ["version"], "info", { message, remedy }), path: null });
  }
  const isWrong = misfits.some(({ path }) => path.includes("communication_pattern"));
  if (value.team.communication_pattern === null && !isWrong) {
    problems.push(
      problemAt(open, ["team", "communication_pattern"], "warning", {
        message: `The team names no pattern, so it was read as \`${open.team.pattern}\`.`,
        remedy: "Add `communication_pattern` under `team`.",
      }),
    );
  }
  return problems;
}

function memberProblems(open: OpenConfig): ReadProblem[] {
  return open.seats.flatMap(({ source, said }, seat) => {
    const triggers = open.config.value.agents[seat]?.triggers ?? [];
    const problems = triggers.flatMap((trigger, index) => {
      const [first, ...others] = TRIGGER_KINDS.filter((kind) => trigger[kind] !== null);
      return others.map((kind) => ({
        ...problemAt(open, ["agents", seat, "triggers", index, kind], "warning", {
          message: `A trigger is of one kind, so this one's \`${first}\` was read and its \`${kind}\` was not.`,
          remedy: "Make it a trigger of its own, or a condition of the handoffs.",
        }),
        path: ["members", seat, "triggers", index],
      }));
    });
    if (source.kind !== "missing" && source.kind !== "outside") return problems;
    const cause =
      source.kind === "missing" ? "is not among the team's files" : "is outside the team's folder";
    const absent = problemAt(open, ["agents", seat, "system_prompt"], "warning", {
      message: `The prompt file \`${said}\` ${cause}, so the member has no prompt.`,
      remedy: "Put the file in the team's folder and import the folder, or write the prompt here.",
    });
    return [...problems, absent];
  });
}

function unreadFiles({ seats }: OpenConfig, [, ...others]: SourceFiles): ReadProblem[] {
  const prompts = new Set(seats.map(({ source }) => source.kind === "file" && source.file));
  return others.flatMap((file): ReadProblem[] => {
    const remark = { ...placeIn(file), path: null, severity: "info" } as const;
    if (file.path.endsWith(SCENARIOS_PATH) && !isOurScenarios(file)) {
      const message = `\`${file.path}\` does not start with \`format: ${SCENARIOS_FORMAT}\`, so it is kept as it is and not run.`;
      return [
        { ...remark, message, remedy: "Add the cases that you want run as the team's scenarios." },
      ];
    }
    if (!file.path.endsWith("/prompt.md") || prompts.has(file)) return [];
    const message = `No member has \`${file.path}\` as its prompt.`;
    return [{ ...remark, message, remedy: "Name it in a member's `system_prompt`, or remove it." }];
  });
}
