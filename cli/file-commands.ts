import { type Command, Option } from "commander";
import {
  dataOption,
  formatOption,
  fromOption,
  notBlank,
  pathsArgument,
  wholeNumber,
  withMethodOptions,
  withOutputOptions,
} from "./options";
import type { Finish } from "./output/report";

export function addFileCommands(program: Command, finish: Finish): void {
  program
    .command("inspect")
    .description("show the agents and teams that files define")
    .addArgument(pathsArgument())
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./inspect")).inspect(paths, options)),
    );

  program
    .command("check")
    .description("find what a host would refuse or misread")
    .addArgument(pathsArgument())
    .addOption(formatOption("--profile", "whose rules to apply (default: each file's format)"))
    .option("--fix", "apply the safe fixes to the files")
    .option("--sarif", "print SARIF 2.1.0, for code scanning")
    .option("--config <file>", "rule settings (default: the nearest muster.config.json)")
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./check")).check(paths, options)),
    );

  withOutputOptions(program.command("convert"))
    .description("write agents and teams in another format")
    .addArgument(pathsArgument())
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./convert")).convert(paths, options)),
    );

  const count = wholeNumber(0, 2 ** 31 - 1);
  withMethodOptions(program.command("overlap"))
    .description("find the agents that claim the same work")
    .addArgument(pathsArgument())
    .option("--max-pairs <number>", "exit with 1 if more pairs than this overlap", count)
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./overlap")).overlap(paths, options)),
    );

  withMethodOptions(program.command("route"), { routes: true })
    .description("show which agent would get a prompt")
    .argument("<roster>", "a file, folder or zip of agents, or a JSON list of {name, description}")
    .addOption(new Option("--prompt <text>", "one prompt").argParser(notBlank).conflicts("cases"))
    .option("--cases <file>", "JSON Lines or CSV of {prompt, expected}", notBlank)
    .option("--examples <file>", "prompts to learn from, as JSON: {name: [prompt]}", notBlank)
    .option("--max-failures <number>", "exit with 1 if more cases than this fail", count, 0)
    .addOption(dataOption())
    .addOption(fromOption())
    .action(async (path, options) => finish(await (await import("./route")).route(path, options)));

  program
    .command("simulate")
    .description("dry-run a team's scenarios, with no model")
    .argument("<team>", "a team's file, folder or zip")
    .option("--input <json>", "run one scenario on this data instead")
    .option("--confirm", "save the routes as the expected ones, but for those that show a fault")
    .addOption(fromOption())
    .action(async (path, options) =>
      finish(await (await import("./simulate")).simulate(path, options)),
    );
}
