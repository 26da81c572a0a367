import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { ANY_FORMAT_IDS, type AnyFormatId } from "@/lib/formats/format-id";
import { DIALECTS } from "@/lib/formats/team/team-format";

export function pathsArgument(): Argument {
  return new Argument("<paths...>", "files, folders (searched deeply) or zips");
}

export function designArgument(): Argument {
  return new Argument("<name>", "a design, as `list` names it");
}

export function withOutputOptions(command: Command): Command {
  return command
    .addOption(formatOption("--to", "the format to write").makeOptionMandatory())
    .requiredOption("--out <dir>", "a project's root; files go where the host looks", notBlank)
    .addOption(
      new Option("--dialect <dialect>", "for openclaw: whose file names to use").choices(DIALECTS),
    )
    .option("--allow-wider", "accept that an agent may do more than before")
    .option("--force", "replace existing files")
    .hook("preAction", (self) => {
      const { to, dialect } = self.opts();
      if (dialect && to !== "openclaw") self.error("error: --dialect goes only with --to openclaw");
    });
}

const METHODS = ["auto", "lexical", "embedding"] as const;

export interface MethodOptions {
  method: (typeof METHODS)[number] | "model";
  modelFolder?: string;
  /** The studio whose default model the model method asks. */
  data?: string;
}

export function withMethodOptions(command: Command, { routes = false } = {}): Command {
  const local = "embedding downloads a model once; auto uses it if it is there";
  const about = routes ? `${local}; model asks the studio's default model` : local;
  const methods = routes ? [...METHODS, "model"] : METHODS;
  return command
    .addOption(new Option("--method <method>", about).choices(methods).default("auto"))
    .option(
      "--model-folder <dir>",
      "read the sentence model from here (default: MUSTER_EMBEDDING_MODEL)",
      notBlank,
    );
}

export function formatOption(flag: string, description: string): Option {
  return new Option(`${flag} <format>`, description).choices(ANY_FORMAT_IDS);
}

export function hostsOption(): Option {
  const description = "the formats to write (default: those the folder shows signs of)";
  return new Option("--to <formats...>", description).argParser<AnyFormatId[]>(
    (value, earlier = []) => [...earlier, ...value.split(",").map(knownFormat)],
  );
}

function knownFormat(value: string): AnyFormatId {
  const format = ANY_FORMAT_IDS.find((id) => id === value.trim());
  if (format) return format;
  throw new InvalidArgumentError(`Allowed choices are ${ANY_FORMAT_IDS.join(", ")}.`);
}

export function fromOption(): Option {
  return formatOption("--from", "read as this format instead of detecting it");
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON document and nothing else");
}

export function dataOption(): Option {
  const description = "the studio's folder (default: MUSTER_DATA, else your data folder)";
  return new Option("--data <dir>", description).argParser(notBlank);
}

export function versionOption(description: string): Option {
  return new Option("--version <number>", description).argParser(wholeNumber(1, 2 ** 31 - 1));
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    const number = /^\d+$/.test(value) ? Number(value) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** An unset shell variable arrives as "", which would otherwise mean the working folder. */
export function notBlank(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return value;
}
