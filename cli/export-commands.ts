import { type Command, Option } from "commander";
import { notBlank, versionOption, withOutputOptions } from "./options";
import type { Finish } from "./output/report";

export function addExportCommands(command: (name: string) => Command, finish: Finish): void {
  withOutputOptions(command("export"))
    .description("write the studio's designs into a project")
    .argument("[names...]", "designs, as `list` names them (default: all)")
    .addOption(versionOption("this version instead of the live one").conflicts("draft"))
    .option("--draft", "the draft instead of the live version")
    .action(async (names, options) =>
      finish(await (await import("./export")).exportFiles(names, options)),
    );

  command("marketplace")
    .description("write live designs as a Claude Code plugin marketplace")
    .argument("[names...]", "designs, as `list` names them (default: all that are live)")
    .requiredOption("--out <dir>", "the marketplace's root; an earlier one is updated", notBlank)
    .option("--name <name>", "its name (default: as before, else the folder's)", notBlank)
    .option("--owner <name>", "who maintains it (default: as before, else its name)", notBlank)
    .addOption(
      new Option("--group <by>", "a plugin for each (default: as before, else agent)").choices([
        "agent",
        "division",
        "all",
      ]),
    )
    .option("--allow-wider", "accept that an agent may do more than before")
    .option("--force", "replace files that Muster did not write")
    .option("--dry-run", "show what would change")
    .action(async (names, options) =>
      finish(await (await import("./marketplace")).marketplace(names, options)),
    );
}
