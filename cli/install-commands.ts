import { type Command, Option } from "commander";
import type { ShipRequest } from "@/lib/ship/plan";
import { hostsOption, notBlank, versionOption } from "./options";
import type { Finish } from "./output/report";

export function addInstallCommands(command: (name: string) => Command, finish: Finish): void {
  const shipping = (name: string, action: ShipRequest["action"]): Command =>
    command(name)
      .argument("[names...]", "designs, as `list` names them")
      .requiredOption(
        "--target <target>",
        "a target's name, a folder, ~ or a gateway's ws:// address",
        notBlank,
      )
      .option("--dry-run", "show the plan, with diffs, and change nothing")
      .option("--force", "replace files and agents that are not as Muster left them")
      .option("--allow-wider", "accept that an agent may do more than before")
      .option("--yes", "on a terminal, go ahead without asking")
      .option("--token-env <variable>", "the variable that holds a gateway's token", notBlank)
      .action(async (names: string[], options, self: Command) => {
        const flag = (options.all && "--all") || (options.behind && "--behind");
        if (flag && names.length > 0) self.error(`error: give names or ${flag}, not both`);
        if (!flag && names.length === 0) self.error("error: name a design");
        finish(await (await import("./install")).ship(action, names, options));
      });

  shipping("install", "install")
    .description("write live versions to a project, the home folder or a gateway")
    .option("--all", "every live design")
    .addOption(
      new Option("--behind", "upgrade what the target has, and add nothing").conflicts([
        "all",
        "version",
      ]),
    )
    .addOption(versionOption("this version instead of the live one").conflicts("all"))
    .addOption(hostsOption());
  shipping("rollback", "roll_back").description("give a target the version that it had before");
  shipping("uninstall", "uninstall")
    .description("take away what Muster wrote to a target")
    .option("--all", "every design that the target has");
}
