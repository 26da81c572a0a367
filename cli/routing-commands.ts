import { type Command, Option } from "commander";
import { notBlank } from "./options";
import type { Finish } from "./output/report";

const NAME = ["<name>", "an agent, as `list` names it"] as const;

/** What the Routing tab offers an agent that a routing gate has stopped. */
export function addRoutingCommands(command: (name: string) => Command, finish: Finish): void {
  command("neighbours")
    .description("show a draft's neighbours, the clauses proposed for them, and misrouted cases")
    .argument(...NAME)
    .action(async (name, options) =>
      finish(await (await import("./neighbours")).neighbours(name, options)),
    );

  command("clause")
    .description("accept a DO NOT TRIGGER clause for a neighbour, to go live with this agent")
    .argument(...NAME)
    .argument("<neighbour>", "a live agent, as `neighbours` names it")
    .option("--topic <text>", "the work that it lets go of (default: as proposed)", notBlank)
    .option(
      "--own <prompt>",
      "instead, confirm a prompt as the neighbour's own; may be repeated",
      (prompt: string, earlier: string[] = []) => [...earlier, notBlank(prompt).trim()],
    )
    .addOption(new Option("--withdraw", "ask nothing of it after all").conflicts(["topic", "own"]))
    .action(async (name, neighbour, options) =>
      finish(await (await import("./clause")).clause(name, neighbour, options)),
    );

  command("overrule")
    .description("mark one case “the router is wrong here”")
    .argument(...NAME)
    .argument("<prompt>", "the case's prompt", notBlank)
    .requiredOption("--reason <text>", "why a host would choose otherwise; audited", notBlank)
    .action(async (name, prompt, options) =>
      finish(await (await import("./overrule")).overrule(name, prompt, options)),
    );
}
