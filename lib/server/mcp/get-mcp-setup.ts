import { z } from "zod";
import { ok } from "@/lib/result";
import { studioMode } from "../account/studio-mode";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { formulaReader } from "./formula-tools";
import type { McpTool } from "./mcp-tool";
import { launchShownTo } from "./read-launch";
import { STUDIO_TOOLS } from "./studio-tools";

/** How an assistant is connected to this studio, and the tools that it then has. */
export const getMcpSetup = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const formulas = await formulaReader()();
    const launch = launchShownTo(actor);
    const user = await db().user.findUnique({ where: { id: actor.id }, select: { email: true } });
    return ok({
      launch: user ? { ...launch, args: [...launch.args, "--as", user.email] } : launch,
      isShared: studioMode().isTeam,
      tools: STUDIO_TOOLS.map(summaryOf),
      formulas: formulas.map((tool) => ({ ...summaryOf(tool), isSound: tool.isSound })),
    });
  },
});

function summaryOf({ listing }: McpTool): { name: string; summary: string; writes: boolean } {
  const { name, description = "", annotations } = listing;
  const [summary = ""] = description.split(/(?<=\.) |\n/, 1);
  return { name, summary, writes: !annotations?.readOnlyHint };
}
