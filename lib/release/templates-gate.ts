import { templatingOf } from "@/lib/catalog/template/apply-templates";
import type { Lineage } from "@/lib/catalog/template/templating";
import { unfilledIn } from "@/lib/catalog/template/unfilled";
import type { Content } from "@/lib/formats/content";
import { type Consequence, consequence, without } from "@/lib/review/consequences/consequence";
import { listOf, quote } from "@/lib/rules/wording";
import type { Change, GateResult } from "./gate";

const describe = ({ name, revision }: Lineage): string => `${quote(name)}, revision ${revision}`;

function templatesOf(content: Content): string[] {
  return [...new Set(templatingOf(content)?.lineage.map(describe))];
}

/** Only a design that has opted in has this gate. It fails on a variable that was left unfilled. */
export function templatesGate({ content }: { content: Content }): GateResult[] {
  const templating = templatingOf(content);
  if (!templating) return [];
  const used = templatesOf(content);
  const findings = unfilledIn(templating.lineage).map(({ message, remedy }) => {
    return { rule: "variable-unfilled", severity: "error" as const, message, remedy };
  });
  return [
    {
      gate: "templates",
      title: "Prompt templates",
      required: true,
      breach: false,
      status: used.length === 0 ? "not_applicable" : findings.length === 0 ? "pass" : "fail",
      summary: used.length === 0 ? "None was in effect." : `Built with ${listOf(used)}.`,
      link: { label: "See which is in effect now", href: "templates" },
      findings,
    },
  ];
}

export function templateChanges({ before, after }: Change): Consequence[] {
  const [was, now] = [before ? templatesOf(before.content) : [], templatesOf(after.content)];
  const line = (words: string) => (used: string) =>
    consequence("structure", "neutral", `${words} the template ${used}`);
  return [
    ...without(now, was).map(line("Built with")),
    ...without(was, now).map(line("No longer built with")),
  ];
}
