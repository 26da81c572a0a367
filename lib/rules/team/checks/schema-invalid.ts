import { suggest } from "@/lib/rules/suggest";
import { code } from "@/lib/rules/wording";
import { eachMember } from "../each-member";
import { JSON_TYPES, schemaFaults } from "../json-schema";
import { changeTo } from "../team-fixes";
import type { TeamRule } from "../team-rule";

const SCHEMAS = [
  ["inputSchema", "input"],
  ["outputSchema", "output"],
] as const;

const SYNONYMS = new Map(
  Object.entries({
    str: "string",
    text: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    list: "array",
    dict: "object",
  }),
);

export const schemaInvalid: TeamRule = {
  id: "schema-invalid",
  severity: "error",
  title: "Input and output schemas are valid JSON Schema",
  why: "A host refuses a schema with an unknown type or a keyword of the wrong kind. Unknown keywords pass, as JSON Schema allows them.",
  fixable: true,
  check({ team }) {
    return eachMember(team, (member, name) =>
      SCHEMAS.flatMap(([key, kind]) =>
        schemaFaults(member[key] ?? {}).map(({ path, value, wanted }) => {
          const written = typeof value === "string" ? value : JSON.stringify(value);
          const meant =
            path.at(-1) === "type" && wanted.startsWith("one of")
              ? (SYNONYMS.get(written.toLowerCase()) ?? suggest(written, JSON_TYPES))
              : null;
          return {
            path: [key, ...path],
            message: `The ${kind} schema of ${name} is not valid JSON Schema: ${code(path.join("."))} is ${code(written)}.`,
            remedy: `It must be ${wanted}.`,
            fix: changeTo([key, ...path], written, meant),
          };
        }),
      ),
    );
  },
};
