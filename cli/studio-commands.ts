import type { Command } from "commander";
import { notBlank, wholeNumber } from "./options";
import type { Finish } from "./output/report";

export function addStudioCommands(command: (name: string) => Command, finish: Finish): void {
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
}
