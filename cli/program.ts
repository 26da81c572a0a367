import { Command, Option } from "commander";
import { version } from "@/package.json";
import { addInstallCommands } from "./install-commands";
import { addLinkCommands } from "./link-commands";
import {
  dataOption,
  formatOption,
  fromOption,
  hostsOption,
  jsonOption,
  notBlank,
  versionOption,
  wholeNumber,
  withMethodOptions,
  withOutputOptions,
} from "./options";
import type { Report } from "./output/report";
import { addRoutingCommands } from "./routing-commands";
import { addTokenCommands } from "./token-commands";
import { tuneEngine } from "./tune-engine";

type Finish = (report: Report) => void;

const PATHS = ["<paths...>", "files, folders (searched deeply) or zips"] as const;
const NAME = ["<name>", "a design, as `list` names it"] as const;

/**
 * Every command and flag. A command's module is imported only when it runs, so the file commands
 * never load the database or the web server.
 */
export function createProgram(finish: Finish): Command {
  const program = new Command("muster")
    .description("Design, check, version and ship AI agents and teams of them.")
    .version(version)
    // Leaves --version free for `export`.
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    // These two may also stand before the command's name.
    .addOption(jsonOption().hideHelp())
    .addOption(dataOption().hideHelp())
    .hook("preSubcommand", (parent, command) => {
      for (const [key, value] of Object.entries(parent.opts())) command.setOptionValue(key, value);
      tuneEngine(command.name() === "serve" ? "server" : "command");
    });

  addFileCommands(program.commandsGroup("On files:"), finish);
  addStudioCommands(program.commandsGroup("On a studio:"), finish);
  addTargetCommands(program.command("target").addOption(dataOption()), finish);
  for (const command of program.commands) command.addOption(jsonOption());
  return program;
}

function addFileCommands(program: Command, finish: Finish): void {
  program
    .command("inspect")
    .description("show the agents and teams that files define")
    .argument(...PATHS)
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./inspect")).inspect(paths, options)),
    );

  program
    .command("check")
    .description("find what a host would refuse or misread")
    .argument(...PATHS)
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
    .argument(...PATHS)
    .addOption(fromOption())
    .action(async (paths, options) =>
      finish(await (await import("./convert")).convert(paths, options)),
    );

  const count = wholeNumber(0, 2 ** 31 - 1);
  withMethodOptions(program.command("overlap"))
    .description("find the agents that claim the same work")
    .argument(...PATHS)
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

function addStudioCommands(program: Command, finish: Finish): void {
  const command = (name: string): Command => program.command(name).addOption(dataOption());

  command("serve")
    .description("start the studio and print its address")
    .option("--port <number>", "the port, or 0 for any free one", wholeNumber(0, 65_535), 4310)
    .option(
      "--host <address>",
      "the address to listen on; beyond loopback, people sign in",
      "127.0.0.1",
    )
    .option("--url <url>", "the address at which others reach it; people sign in")
    .action(async (options) => {
      const report = await (await import("./serve")).serve(options);
      finish(report);
      // A server that listens but is not healthy would keep the process alive.
      if (report.failed) process.exit();
    });

  command("mcp")
    .description("serve the studio to a coding assistant, on standard input and output")
    .option("--formulas-only", "serve only the formula tools, as exported agents get them")
    .option("--as <email>", "the member whose work its saves are, in a review", notBlank)
    .action(async (options) => {
      const report = await (await import("./mcp")).mcp(options);
      if (report.failed) finish(report);
      else process.exitCode = report.status;
    });

  command("reset-password")
    .description("give a member a new password, and end their sign-ins")
    .argument("<email>", "the address that they sign in with")
    .action(async (email, options) =>
      finish(await (await import("./reset-password")).resetPasswordOf(email, options)),
    );

  command("backup")
    .description("copy the studio to one file, even while it runs")
    .argument("<file>", "where to write it; an earlier backup there is replaced", notBlank)
    .option("--force", "replace a file that is not a backup")
    .action(async (file, options) =>
      finish(await (await import("./backup")).backup(file, options)),
    );

  command("restore")
    .description("make a backup the studio, keeping the one that it replaces")
    .argument("<file>", "a backup", notBlank)
    .action(async (file, options) =>
      finish(await (await import("./restore")).restore(file, options)),
    );

  addTokenCommands(command("token"), finish);

  command("import")
    .description("bring agents and teams into the studio as drafts")
    .argument(...PATHS)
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
    .argument(...NAME)
    .argument("<file>", "CSV, JSON Lines, or an evals.json of trigger cases")
    .action(async (name, file, options) =>
      finish(await (await import("./cases")).cases(name, file, options)),
    );

  addRoutingCommands(command, finish);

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

  addLinkCommands(command, finish);

  command("evaluate")
    .description("run the gates, first building a version if the draft has changed")
    .argument(...NAME)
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
    .argument(...NAME)
    .addOption(versionOption("this version instead of the draft's"))
    .action(async (name, options) =>
      finish(await (await import("./publish")).publish(name, options)),
    );

  addInstallCommands(command, finish);
}

function addTargetCommands(target: Command, finish: Finish): void {
  // `--data` and `--json` belong to `target`, which takes them before or after the subcommand.
  const all = <Options>(options: Options): Options => ({ ...target.opts(), ...options });
  target
    .description("add, list and remove the places to install to")
    .enablePositionalOptions(false)
    .configureHelp({ showGlobalOptions: true });

  target
    .command("add")
    .description("let Muster install to a folder or a gateway")
    .argument("<place>", "a project's folder, ~ for the home folder, or a ws:// address", notBlank)
    .option("--name <name>", "what to call it (default: after the folder or the host)", notBlank)
    .addOption(hostsOption())
    .option("--create", "make the folder if it is not there")
    .option("--token-env <variable>", "the variable that holds the gateway's token", notBlank)
    .action(async (place, options) =>
      finish(await (await import("./target")).addTarget(place, all(options))),
    );

  target
    .command("list")
    .description("show the targets")
    .action(async (options) => finish(await (await import("./target")).showTargets(all(options))));

  target
    .command("remove")
    .description("forget a target, leaving what was installed there")
    .argument("<name>", "a target, as `target list` names it")
    .action(async (name, options) =>
      finish(await (await import("./target")).removeTarget(name, all(options))),
    );
}
