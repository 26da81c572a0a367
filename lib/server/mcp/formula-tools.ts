import { z } from "zod";
import { checkFormula } from "@/lib/catalog/formula/check-formula";
import { isRecord } from "@/lib/formats/json";
import { fail, ok } from "@/lib/result";
import type { Entry } from "../catalog/entries";
import { formulaTool, readFormulas } from "../catalog/formula-tool";
import { db } from "../database/client";
import { type McpTool, READ_ONLY } from "./mcp-tool";

export interface ServedFormula extends McpTool {
  /** One whose examples do not pass is not listed, and a call to it says why. */
  isSound: boolean;
}

const VALUE_TYPES = [
  { type: "number" },
  { type: "boolean" },
  { type: "string" },
  { type: "array", items: { type: "number" } },
];

/** Gives the formulas as they are now. It compiles one again only after it has been edited. */
export function formulaReader(): () => Promise<ServedFormula[]> {
  const known = new Map<string, { revision: number; tool: ServedFormula }>();
  return async () =>
    (await readFormulas(db())).map((entry) => {
      const last = known.get(entry.name);
      const tool = last?.revision === entry.revision ? last.tool : served(entry);
      known.set(entry.name, { revision: entry.revision, tool });
      return tool;
    });
}

function served(entry: Entry<"formula">): ServedFormula {
  const { name, content: formula } = entry;
  const { unbindable } = checkFormula(formula);
  const tool = formulaTool(entry);
  // None is required, so that a client's older listing does not refuse an edited formula's answer.
  const outputs = formula.outputs.map(({ name, description }) => [
    name,
    { description, anyOf: VALUE_TYPES },
  ]);
  return {
    isSound: unbindable === null,
    listing: {
      name,
      title: formula.title,
      description: tool.description,
      inputSchema: { ...tool.inputSchema, type: "object" },
      outputSchema: { type: "object", properties: Object.fromEntries(outputs) },
      annotations: READ_ONLY,
    },
    async call(input) {
      if (unbindable !== null) {
        const remedy = "Ask the user to mend it in Muster's catalog. Do not work it out yourself.";
        return fail("unavailable", `The formula \`${name}\` cannot be used. ${unbindable}`, remedy);
      }
      // A formula is bounded by its steps, and never waits.
      const { signal } = new AbortController();
      const { output, isError } = await tool.call(z.json().parse(input), signal);
      if (!isError && isRecord(output)) return ok(output);
      return fail("invalid", String(output), "Check the inputs and call again.");
    },
  };
}
