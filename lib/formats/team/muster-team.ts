import { z } from "zod";
import { LIMITS } from "@/lib/limits";
import { optionalNumber, optionalText } from "@/lib/team/blanks";
import type { Member } from "@/lib/team/member";
import { type Team, teamSchema } from "@/lib/team/team";
import { slugify } from "@/lib/text/slugify";
import { MUSTER_VERSION } from "../muster";
import { fileNameOf, safeSegment } from "../paths";
import type { SourceFile } from "../source-file";
import { tidyPrompt } from "../syntax/lines";
import { editYamlDocument, writeYamlDocument } from "../syntax/yaml-document-edit";
import { withText } from "./bundle-files";
import { tooManyMembers } from "./member-limit";
import { shapeOf } from "./shape/shape";
import { readShapedFile, type ShapedFile } from "./shape/shaped-file";
import { rewriteShape, writeShape } from "./shape/write-shape";
import type { ReadProblem, TeamFormat } from "./team-format";

const fileSchema = z.object({
  muster: optionalNumber.describe("The version of this file's format."),
  kind: optionalText.describe("What the file holds."),
  ...teamSchema.shape,
});
type MusterFile = z.infer<typeof fileSchema>;

export const MUSTER_TEAM_SHAPE = shapeOf(fileSchema);

const LAYOUT = {
  compact: ["properties", "input", "outputs", "faults", "expected"],
  spaced: ["members", "workflows", "scenarios", "behaviourCases"],
};

export const musterTeam: TeamFormat = {
  id: "muster",
  folder: () => "teams/",

  findBundles: (files) =>
    files.filter(isMusterTeam).map((file) => {
      const path = fileNameOf(file.path);
      return { root: file.path.slice(0, -path.length), files: [{ ...file, path }] };
    }),

  read([source]) {
    const file = readFile(source);
    const { muster, kind, members, ...fields } = file.value;
    const misfits = file.misfits.map((misfit) => {
      const path = misfit.kind === "unknown-key" ? misfit.path.slice(0, -1) : misfit.path;
      return { ...file.explain(misfit), path };
    });
    return {
      team: { ...fields, members: members.slice(0, LIMITS.members).map(withTidyPrompt) },
      problems: [...file.irregularities, ...misfits],
      failure: failureOf(file),
      locate: file.locate,
    };
  },

  edit(files, team) {
    const [source, ...rest] = files;
    const file = readFile(source);
    if (failureOf(file)) return files;
    const next = rewriteShape(MUSTER_TEAM_SHAPE, file.written, fileOf(file.value), fileOf(team));
    return [withText(source, editYamlDocument(source.text, next, LAYOUT)), ...rest];
  },

  write(team) {
    const path = `${safeSegment(slugify(team.name) || team.name.trim() || "team")}.muster.yaml`;
    const text = writeYamlDocument(writeShape(MUSTER_TEAM_SHAPE, fileOf(team)), LAYOUT);
    return { files: [{ path, text, encoding: "utf-8" }], losses: [] };
  },
};

function isMusterTeam({ path, text }: SourceFile): boolean {
  if (!/\.ya?ml$/i.test(path) || !/^kind:\s*["']?team\b/im.test(text)) return false;
  return /\.muster\.ya?ml$/i.test(path) || /^muster:/m.test(text);
}

function readFile(source: SourceFile): ShapedFile<MusterFile> {
  return readShapedFile<typeof fileSchema>(source, MUSTER_TEAM_SHAPE);
}

function fileOf(team: Team): MusterFile {
  return {
    ...team,
    muster: MUSTER_VERSION,
    kind: "team",
    members: team.members.map(withTidyPrompt),
  };
}

const tidied = new WeakMap<Member, Member>();

function withTidyPrompt(member: Member): Member {
  const tidy = tidied.get(member) ?? { ...member, prompt: tidyPrompt(member.prompt) };
  tidied.set(member, tidy);
  return tidy;
}

function failureOf({ value, failure, locate }: ShapedFile<MusterFile>): ReadProblem | null {
  const at = (key: string, message: string, remedy: string): ReadProblem => {
    return { ...locate([key]), message, remedy, path: null, severity: "error" };
  };
  if (value.muster !== null && value.muster > MUSTER_VERSION) {
    const message = `The file is in version ${value.muster} of Muster's format, and this Muster reads version ${MUSTER_VERSION}.`;
    return at("muster", message, "Update Muster.");
  }
  if (failure) return failure;
  if (value.muster !== MUSTER_VERSION) {
    const message = "The file does not say which version of Muster's format it is in.";
    return at("muster", message, `Start it with \`muster: ${MUSTER_VERSION}\`.`);
  }
  if (value.kind !== "team")
    return at("kind", "The file's `kind` is not `team`.", "Write `kind: team`.");
  return tooManyMembers(value.members.length, () => locate(["members"]));
}
