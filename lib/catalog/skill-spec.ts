import { stringify } from "yaml";
import { z } from "zod";
import type { Capability } from "./capability";
import type { DataSource } from "./data-source";
import { addressesInProse } from "./find-addresses";
import { namesIn, provenanceOf, withSources } from "./provenance";

const text = z.string().trim().max(2000);
const value = z.object({
  name: z.string().trim().min(1, "Name each one").max(100),
  description: text,
});

/** What a skill must do, for whoever writes it. */
export const skillSpecSchema = z.object({
  name: z
    .string()
    .max(64)
    .regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, "Use lower-case letters, digits and single hyphens"),
  description: z.string().trim().min(1, "Say what it does").max(800),
  inputs: z.array(value).max(50),
  outputs: z.array(value).min(1, "Name what it returns").max(50),
  examples: z
    .array(
      z.object({
        given: text.min(1, "Say what is given"),
        expected: text.min(1, "Say what is expected"),
      }),
    )
    .max(20)
    .refine((examples) => examples.length > 0, "The spec has no acceptance example."),
  /** Names with commas between, or empty when it reads only its inputs. */
  dataSource: z.string().trim().max(200),
});
export type SkillSpec = z.infer<typeof skillSpecSchema>;

const oneLine = (words: string): string => words.trim().replace(/\s+/g, " ");

/** Our own keys go under `metadata`, since the Agent Skills format allows no others. */
export function skillFileOf(spec: SkillSpec): string {
  const sources = namesIn(spec.dataSource).join(", ");
  const header = {
    name: spec.name,
    description: withSources(oneLine(spec.description), sources),
    metadata: {
      data_source: sources || "none",
      outputs: spec.outputs.map(({ name }) => oneLine(name)).join(", "),
      status: "spec",
    },
  };
  const values = (list: SkillSpec["inputs"]): string =>
    list
      .map(({ name, description }) => oneLine(`- \`${name}\`${description && `: ${description}`}`))
      .join("\n") || "None.";
  const examples = spec.examples.map(
    ({ given, expected }, at) =>
      `${at + 1}. Given: ${oneLine(given)}\n   Expected: ${oneLine(expected)}`,
  );
  return `${[
    `---\n${stringify(header, { lineWidth: 0 })}---`,
    `# ${spec.name}`,
    oneLine(spec.description),
    `## Inputs\n\n${values(spec.inputs)}`,
    `## Outputs\n\n${values(spec.outputs)}`,
    `## Data source\n\n${sources ? `Use ${sources}, and no other source.` : "Use only the inputs."}`,
    `## Acceptance examples\n\n${examples.join("\n")}`,
    "## Steps\n\nWrite the steps here, with any calculation in a script. When the examples pass, remove `status: spec` above.",
  ].join("\n\n")}\n`;
}

export function provenanceOfSpec(
  spec: SkillSpec,
  sources: readonly DataSource[],
): Pick<Capability, "dataSource" | "undeclared"> {
  const description = withSources(spec.description, spec.dataSource);
  const addresses = addressesInProse(skillFileOf(spec));
  return provenanceOf({ declared: spec.dataSource, description, addresses }, sources);
}
