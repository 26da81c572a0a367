import { ok } from "@/lib/result";
import { assistMember } from "@/lib/server/mcp/assist-member";
import { serveStdio } from "@/lib/server/mcp/serve-stdio";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { EXIT, type Report } from "./output/report";

interface Options extends StudioOptions {
  formulasOnly?: boolean;
  as?: string;
}

/** Standard output is the protocol's, so only a failure has anything to print. */
export function mcp(options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const assisted = options.as === undefined ? null : await assistMember(options.as);
    if (assisted && !assisted.ok) return assisted;
    // Formats and rules are most of the start-up, and formulas need neither.
    const tools = options.formulasOnly
      ? []
      : (await import("@/lib/server/mcp/studio-tools")).STUDIO_TOOLS;
    if (process.stdin.isTTY) {
      console.error(
        "Waiting for an MCP client. Settings shows how to connect one. Ctrl+D ends it.",
      );
    }
    const isClean = await serveStdio(tools);
    return ok({ status: isClean ? EXIT.fine : EXIT.unusable, json: {}, lines: () => [] });
  });
}
