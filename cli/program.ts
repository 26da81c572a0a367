import { Command } from "commander";
import { version } from "@/package.json";
import { addDraftCommands } from "./draft-commands";
import { addExportCommands } from "./export-commands";
import { addFileCommands } from "./file-commands";
import { addInstallCommands } from "./install-commands";
import { addLinkCommands } from "./link-commands";
import { dataOption, jsonOption } from "./options";
import type { Finish } from "./output/report";
import { addReleaseCommands } from "./release-commands";
import { addRoutingCommands } from "./routing-commands";
import { addStudioCommands } from "./studio-commands";
import { addTargetCommands } from "./target-commands";
import { addTokenCommands } from "./token-commands";
import { tuneEngine } from "./tune-engine";

/**
 * Every command, in the order of the help. A command's module is imported only when it runs, so
 * the file commands never load the database or the web server.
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
      tuneEngine(["serve", "import"].includes(command.name()) ? "long" : "short");
    });

  addFileCommands(program.commandsGroup("On files:"), finish);

  program.commandsGroup("On a studio:");
  const onStudio = (name: string): Command => program.command(name).addOption(dataOption());
  addStudioCommands(onStudio, finish);
  addTokenCommands(onStudio("token"), finish);
  addDraftCommands(onStudio, finish);
  addRoutingCommands(onStudio, finish);
  addExportCommands(onStudio, finish);
  addLinkCommands(onStudio, finish);
  addReleaseCommands(onStudio, finish);
  addInstallCommands(onStudio, finish);
  addTargetCommands(onStudio("target"), finish);

  for (const command of program.commands) command.addOption(jsonOption());
  return program;
}
