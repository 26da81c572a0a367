import type { Gap } from "@/lib/catalog/gaps/gap";
import { gapReport } from "@/lib/catalog/gaps/gap-report";
import { toolNeedsIn } from "@/lib/catalog/gaps/tool-needs";
import { HOST_CAPABILITIES } from "@/lib/catalog/host-capabilities";
import { type Consequence, consequence, without } from "@/lib/review/consequences/consequence";
import { code } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import type { Change, GateResult, GateSubject } from "./gate";

type Finding = GateResult["findings"][number];

const GATE = { gate: "gaps", title: "Tools and gaps", required: true, breach: false };

/** All that the design requires exists and can be bound, and each computed number has a tool. */
export function gapsGate({
  content,
  catalog = HOST_CAPABILITIES,
}: Pick<GateSubject, "content" | "catalog">): GateResult {
  const reports = toolNeedsIn(content).map(({ member, needs }) => ({
    member,
    ...gapReport(needs, catalog),
  }));
  const errors = reports.flatMap(({ member, blocks }) =>
    blocks.map((gap) => findingOf(gap, member, "error")),
  );
  const advice = reports.flatMap(({ member, suggested }) =>
    suggested.map((gap) => findingOf(gap, member, isOutside(gap) ? "warning" : "info")),
  );
  const gate = { ...GATE, findings: [...errors, ...advice] };
  if (errors.length > 0) {
    const summary = `${plural(errors.length, "gap blocks", "gaps block")} it.`;
    return { ...gate, status: "fail", summary, link: { label: "Open the form", href: "" } };
  }
  const bound = reports.flatMap(({ exists }) => exists.filter(({ isBound }) => isBound));
  const count = new Set(bound.map(({ capability }) => capability.id)).size;
  return count > 0
    ? { ...gate, status: "pass", summary: `${plural(count, "capability", "capabilities")} bound.` }
    : { ...gate, status: "not_applicable", summary: "It requires nothing from the catalog." };
}

/** The gaps that a change opens and closes, and the outside data that it starts to use. */
export function gapChanges({ before, after }: Change): Consequence[] {
  const [was, now] = [before ? gapsGate(before).findings : [], gapsGate(after).findings];
  const only = (findings: Finding[], others: Finding[], is: (finding: Finding) => boolean) =>
    without(findings.filter(is), others, ({ message }) => message).map(({ message }) => message);
  const isBlock = ({ severity }: Finding) => severity === "error";
  const opened = only(now, was, isBlock);
  const closed = only(was, now, isBlock);
  const outside = only(now, was, ({ rule }) => rule === "gap-outside-source");
  const unknown = only(now, was, (one) => one.rule === "gap-missing" && !isBlock(one));
  const lines = [
    ["breakage", "bad", `Opens ${plural(opened.length, "blocking gap")}`, opened],
    ["access", "warn", "Uses data from an outside source", outside],
    ["structure", "neutral", "Names something that the catalog lacks", unknown],
    ["structure", "good", `Closes ${plural(closed.length, "blocking gap")}`, closed],
  ] as const;
  return lines
    .filter(([, , , detail]) => detail.length > 0)
    .map(([weight, tone, text, detail]) => consequence(weight, tone, text, detail));
}

function isOutside({ cause }: Gap): boolean {
  return cause === "outside-source";
}

function findingOf(gap: Gap, member: string | null, severity: Finding["severity"]): Finding {
  const message = member === null ? gap.message : `${code(member)}: ${gap.message}`;
  return { rule: `gap-${gap.cause}`, severity, message, remedy: gap.remedy };
}
