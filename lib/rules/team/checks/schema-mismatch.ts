import type { Json } from "@/lib/formats/json";
import { code, listOf } from "@/lib/rules/wording";
import { isParallel } from "@/lib/team/conditions/analyse";
import { withValue } from "@/lib/team/conditions/data-paths";
import { holds } from "@/lib/team/conditions/evaluate";
import { parseCondition } from "@/lib/team/conditions/parse-condition";
import { propertiesOf } from "@/lib/team/dry-run/schema-at";
import type { Link } from "@/lib/team/links";
import { fieldName, type TeamPath } from "@/lib/team/team-path";
import { declaredIn, isExplicit, provides } from "../declared-fields";
import { fieldsTestedBy } from "../field-uses";
import { routesOf } from "../graph";
import { misfitOf } from "../misfit";
import { type Passage, passagesOf } from "../passages";
import { setValue } from "../team-fixes";
import type { TeamProblem, TeamRule } from "../team-rule";

/** A problem, and what would make another the same problem. */
type Cause = TeamProblem & { cause: string };

export const schemaMismatch: TeamRule = {
  id: "schema-mismatch",
  severity: "warning",
  title: "What a member is handed satisfies its input schema",
  why: "Data accumulates, so any earlier member may supply a field. Required fields, types, listed values and the handoff's `data` are compared. It is an error when no value could fit.",
  fixable: true,
  check({ team }) {
    const found = passagesOf(team).flatMap((passage) => [...unmet(passage), ...misfits(passage)]);
    const causes = found.map(({ cause }) => cause);
    return found
      .filter(({ cause }, index) => causes.indexOf(cause) === index)
      .map(({ cause: _, ...problem }) => problem);
  },
};

function unmet({ team, link, sender, taker, joined, supplies }: Passage): Cause[] {
  // The entry's input is the team's, and stays in the data.
  if (taker.id === routesOf(team).starts[0]) return [];
  const required = [...declaredIn(taker.inputSchema)].flatMap(([field, { isRequired }]) =>
    isRequired ? [field] : [],
  );
  // The short form has no way to say `required`, so there a field that never comes is worth a note.
  const isLoose = !Array.isArray(taker.inputSchema?.required) && required.length === 0;
  const wanted = isLoose ? propertiesOf(taker.inputSchema).map(([field]) => field) : required;
  // Inputs come last, and are the likelier source.
  const isSupplied = (field: string) => supplies.findLast(({ fields }) => provides(fields, field));
  const missing = isExplicit(sender.outputSchema)
    ? outermost(wanted.filter((field) => !isSupplied(field)))
    : [];
  if (missing.length > 0) {
    const [verb, remedy] = isLoose
      ? ["takes", "stop listing it"]
      : ["requires", "stop requiring it"];
    return [
      {
        cause: `${taker.id} lacks ${missing}`,
        path: pathOf(link),
        ...(isLoose && { severity: "info" }),
        message: `${code(taker.id)} ${verb} ${listOf(missing.map(code))}, which neither ${code(sender.id)} nor any member before it produces.`,
        remedy: `Add that to the output schema of ${code(sender.id)}, or ${remedy}.`,
      },
    ];
  }

  const unsent = outermost(required.filter((field) => !joined.some((one) => carries(one, field))));
  if (link.kind !== "handoff" || unsent.length === 0) return [];
  const path = [...link.path, "data"];
  return [
    {
      cause: isParallel(team) ? `${taker.id} is not sent ${unsent}` : fieldName(path),
      path,
      message: `${code(taker.id)} requires ${listOf(unsent.map(code))}, which this handoff leaves out of its data.`,
      remedy: "Send that too, or empty the list to send everything.",
      fix: setValue(`Send ${listOf(unsent)} too`, path, [...link.handoff.data, ...unsent]),
    },
  ];
}

function misfits(passage: Passage): Cause[] {
  const { link, taker, supplies } = passage;
  return [...declaredIn(taker.inputSchema)].flatMap(([field, taken]) => {
    const source = supplies.find(({ fields }) => fields.has(field));
    const given = source?.fields.get(field);
    if (!source || !given || !carries(link, field)) return [];
    const misfit = misfitOf(given, taken, (value) => canArrive(passage, field, value));
    if (!misfit) return [];
    return [
      {
        cause: `${taker.id} misreads ${field}`,
        path: pathOf(link),
        severity: misfit.isTotal ? "error" : "warning",
        message: `${code(source.member.id)} gives ${code(field)} as ${misfit.given}, but ${code(taker.id)} takes ${misfit.taken}.`,
        remedy: "Make the two schemas agree.",
      },
    ];
  });
}

/** Where routing on the field is more than this one handoff's test, it is trusted to sort the values. */
function canArrive({ link, supplies }: Passage, field: string, value: Json): boolean {
  const condition = link.kind === "handoff" ? link.handoff.condition : "";
  const parsed = parseCondition(condition);
  if (parsed.kind === "expression" && String(fieldsTestedBy(condition)) === field) {
    return holds(parsed.expression, withValue({}, field, value));
  }
  return !supplies.some(({ member }) =>
    member.handoffs.some((handoff) => fieldsTestedBy(handoff.condition).includes(field)),
  );
}

function carries(link: Link, field: string): boolean {
  if (link.kind !== "handoff" || link.handoff.data.length === 0) return true;
  return link.handoff.data.some((sent) => sent === field || isIn(field, sent) || isIn(sent, field));
}

function isIn(field: string, outer: string): boolean {
  return field.startsWith(`${outer}.`) || field.startsWith(`${outer}[]`);
}

function outermost(fields: readonly string[]): string[] {
  return fields.filter((field) => !fields.some((outer) => isIn(field, outer)));
}

function pathOf({ kind, path }: Passage["link"]): TeamPath {
  return [...path, kind === "handoff" ? "target" : "member"];
}
