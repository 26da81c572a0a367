import { type Command, Option } from "commander";
import { notBlank } from "./options";
import type { Finish } from "./output/report";

const NAMES = ["[names...]", "designs, as `list` names them (default: all)"] as const;

export function addLinkCommands(command: (name: string) => Command, finish: Finish): void {
  const targetOption = (fallback: string): Option =>
    new Option("--target <target>", `a target's name or path (default: ${fallback})`).argParser(
      notBlank,
    );

  command("status")
    .description("show the files that have drifted, and exit with 1 if any has")
    .addOption(targetOption("all"))
    .option("--all", "list the files that are in step too")
    .action(async (options) => finish(await (await import("./status")).status(options)));

  command("link")
    .description("import a folder, and keep its files in step with their drafts")
    .argument("<dir>", "a project's folder, or a target's name", notBlank)
    .option("--adopt", "mark them as already in use: live, but untested")
    .action(async (dir, options) => finish(await (await import("./link")).link(dir, options)));

  command("unlink")
    .description("stop keeping a folder in step; its files and designs stay")
    .argument("<dir>", "a linked folder, or its target's name", notBlank)
    .action(async (dir, options) => finish(await (await import("./link")).unlink(dir, options)));

  command("pull")
    .description("merge changes on disk into the drafts")
    .argument(...NAMES)
    .addOption(targetOption("every linked folder"))
    .action(async (names, options) => finish(await (await import("./pull")).pull(names, options)));

  command("push")
    .description("write changed drafts to their linked files")
    .argument(...NAMES)
    .addOption(targetOption("every linked folder"))
    .option("--dry-run", "show what would change, and write nothing")
    .option("--allow-wider", "accept that a converted agent may do more than its draft")
    .action(async (names, options) => finish(await (await import("./push")).push(names, options)));
}
