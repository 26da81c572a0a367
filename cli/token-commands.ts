import { type Command, InvalidArgumentError } from "commander";
import { LONGEST_TOKEN_DAYS, TOKEN_SCOPES, type TokenScope } from "@/lib/api/token-scopes";
import { dataOption, jsonOption, notBlank, wholeNumber } from "./options";
import type { Finish } from "./output/report";

export function addTokenCommands(token: Command, finish: Finish): void {
  token
    .description("make, list and revoke tokens for the HTTP API")
    .hook("preSubcommand", (parent, command) => {
      for (const [key, value] of Object.entries(parent.opts())) command.setOptionValue(key, value);
    });
  const command = (name: string): Command =>
    token.command(name).addOption(dataOption()).addOption(jsonOption());

  command("create")
    .description("make a token, and print it this once")
    .argument("<name>", "what the audit log calls it", notBlank)
    .option(
      "--scopes <list>",
      "any of read, write and publish, with commas (default: read)",
      scopes,
    )
    .option("--days <number>", "expire after this many days", wholeNumber(1, LONGEST_TOKEN_DAYS))
    .option("--as <email>", "the owner whose token it is (default: the first owner)", notBlank)
    .action(async (name, options) => finish(await (await import("./token")).create(name, options)));

  command("list")
    .description("show the tokens that are not revoked")
    .action(async (options) => finish(await (await import("./token")).list(options)));

  command("revoke")
    .description("stop a token at once")
    .argument("<token>", "its name or its id", notBlank)
    .action(async (name, options) => finish(await (await import("./token")).revoke(name, options)));
}

function scopes(list: string, earlier: TokenScope[] = []): TokenScope[] {
  const given = list.split(",").map((word) => {
    const scope = TOKEN_SCOPES.find((known) => known === word.trim());
    if (!scope) throw new InvalidArgumentError(`Choose from ${TOKEN_SCOPES.join(", ")}.`);
    return scope;
  });
  return [...earlier, ...given];
}
