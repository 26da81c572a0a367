import type { Command } from "commander";
import { hostsOption, notBlank } from "./options";
import type { Finish } from "./output/report";

export function addTargetCommands(target: Command, finish: Finish): void {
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
