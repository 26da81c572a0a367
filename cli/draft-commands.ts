import type { Command } from "commander";
import { designArgument, fromOption, pathsArgument } from "./options";
import type { Finish } from "./output/report";

export function addDraftCommands(command: (name: string) => Command, finish: Finish): void {
  command("import")
    .description("bring agents and teams into the studio as drafts")
    .addArgument(pathsArgument())
    .option("--adopt", "mark them as already in use: live, but untested")
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./import")).importFiles(paths, options)),
    );

  command("list")
    .description("show the studio's designs")
    .option("--query <text>", "only those that match this search")
    .action(async (options) => finish(await (await import("./list")).list(options)));

  command("cases")
    .description("add confirmed cases to a draft")
    .addArgument(designArgument())
    .argument("<file>", "CSV, JSON Lines, or an evals.json of trigger cases")
    .action(async (name, file, options) =>
      finish(await (await import("./cases")).cases(name, file, options)),
    );
}
