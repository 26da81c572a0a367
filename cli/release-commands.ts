import type { Command } from "commander";
import { designArgument, versionOption, wholeNumber } from "./options";
import type { Finish } from "./output/report";

export function addReleaseCommands(command: (name: string) => Command, finish: Finish): void {
  command("evaluate")
    .description("run the gates, first building a version if the draft has changed")
    .addArgument(designArgument())
    .addOption(versionOption("this version instead of the draft"))
    .option(
      "--token-cap <number>",
      "start no case after this many tokens",
      wholeNumber(1, 2 ** 31 - 1),
    )
    .option("--concurrency <number>", "how many cases to run at once", wholeNumber(1, 16))
    .action(async (name, options) =>
      finish(await (await import("./evaluate")).evaluate(name, options)),
    );

  command("publish")
    .description("make a version live, if its evaluation passed")
    .addArgument(designArgument())
    .addOption(versionOption("this version instead of the draft's"))
    .action(async (name, options) =>
      finish(await (await import("./publish")).publish(name, options)),
    );
}
