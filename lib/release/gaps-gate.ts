import type { Gap, GapReport } from "@/lib/catalog/gaps/gap";
import { gapReport } from "@/lib/catalog/gaps/gap-report";
import { toolNeedsIn } from "@/lib/catalog/gaps/tool-needs";
import { HOST_CAPABILITIES } from "@/lib/catalog/host-capabilities";
import { type Consequence, consequence, without } from "@/lib/review/consequences/consequence";
import { code, listOf } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import type { Change, GateResult, GateSubject } from "./gate";

type Finding = GateResult["findings"][number];
type Subject = Pick<GateSubject, "content" | "catalog">;
type Report = GapReport & { member: string | null };

/** One gap, and the members that have it. An agent has no members. */
interface Notice {
  gap: Gap;
  severity: Finding["severity"];
  members: string[];
}

const GATE = { gate: "gaps", title: "Tools and gaps", required: true, breach: false };

/** All that the design requires exists and can be bound, and each computed number has a tool. */
export function gapsGate(subject: Subject): GateResult {
  const reports = reportsOn(subject);
  const findings = gatherAlike(noticesIn(reports));
  const errors = findings.filter(({ severity }) => severity === "error");
  const gate = { ...GATE, findings };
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
  const [was, now] = [before ? noticesIn(reportsOn(before)) : [], noticesIn(reportsOn(after))];
  // Compared member by member, so that one who joins a gap does not close it for the others.
  const only = (notices: Notice[], others: Notice[], is: (notice: Notice) => boolean) =>
    gatherAlike(without(notices.filter(is), others, messageOf)).map(({ message }) => message);
  const isBlock = ({ severity }: Notice) => severity === "error";
  const opened = only(now, was, isBlock);
  const closed = only(was, now, isBlock);
  const outside = only(now, was, ({ gap }) => isOutside(gap));
  const unknown = only(now, was, (one) => one.gap.cause === "missing" && !isBlock(one));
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

function reportsOn({ content, catalog = HOST_CAPABILITIES }: Subject): Report[] {
  return toolNeedsIn(content).map(({ member, needs }) => ({
    member,
    ...gapReport(needs, catalog),
  }));
}

/** One for each gap of each member, those that block first. */
function noticesIn(reports: readonly Report[]): Notice[] {
  const notice = (gap: Gap, member: string | null, severity: Notice["severity"]): Notice => ({
    gap,
    severity,
    members: member === null ? [] : [member],
  });
  return [
    ...reports.flatMap(({ member, blocks }) => blocks.map((gap) => notice(gap, member, "error"))),
    ...reports.flatMap(({ member, suggested }) =>
      suggested.map((gap) => notice(gap, member, isOutside(gap) ? "warning" : "info")),
    ),
  ];
}

/** What is true of several members is said once, and names them. */
function gatherAlike(notices: readonly Notice[]): Finding[] {
  const alike = new Map<string, Notice>();
  for (const notice of notices) {
    const key = [notice.severity, notice.gap.message, notice.gap.remedy].join("\n");
    alike.set(key, { ...notice, members: [...(alike.get(key)?.members ?? []), ...notice.members] });
  }
  return [...alike.values()].map((notice) => ({
    rule: `gap-${notice.gap.cause}`,
    severity: notice.severity,
    message: messageOf(notice),
    remedy: notice.gap.remedy,
  }));
}

function messageOf({ gap, members }: Notice): string {
  return members.length === 0 ? gap.message : `${listOf(members.map(code))}: ${gap.message}`;
}
