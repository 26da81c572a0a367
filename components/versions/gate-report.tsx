import type { ReactNode } from "react";
import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import type { GateResult } from "@/lib/release/gate";
import { plural } from "@/lib/text/plural";
import { FindingNote } from "../findings/finding-note";
import { Badge, type Tint } from "../ui/badge";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";

const STATUS_LOOKS: Record<GateResult["status"], { label: string; tint: Tint }> = {
  pass: { label: "Pass", tint: "good" },
  fail: { label: "Fail", tint: "bad" },
  blocked: { label: "Blocked", tint: "warn" },
  not_applicable: { label: "Not applicable", tint: "neutral" },
};

type Finding = GateResult["findings"][number];

interface Props {
  gates: readonly GateResult[];
  /** Left out, the gates' links are not shown. */
  design?: DesignAddress;
  /** Folds the findings away, where the report stands above what people came to read. */
  isBrief?: boolean | "but-errors";
}

/** Neighbouring gates that do not apply, and for one reason, share a line. */
export function GateReports({ gates, ...shown }: Props): ReactNode {
  const lines: GateResult[] = [];
  for (const gate of gates) {
    const last = lines.at(-1);
    const repeats = last?.status === "not_applicable" && gate.status === last.status;
    if (last && repeats && gate.summary === last.summary) last.title += `, ${gate.title}`;
    else lines.push({ ...gate });
  }
  return lines.map((gate) => <GateReport key={gate.gate} gate={gate} {...shown} />);
}

function GateReport({
  gate,
  design,
  isBrief,
}: Omit<Props, "gates"> & { gate: GateResult }): ReactNode {
  const { title, status, required, summary, findings, link } = gate;
  const { label, tint } =
    status === "blocked" && !required
      ? { label: "Not run", tint: undefined }
      : STATUS_LOOKS[status];
  const isOpen = ({ severity }: Finding) =>
    !isBrief || (isBrief === "but-errors" && severity === "error");
  const folded = findings.filter((finding) => !isOpen(finding));
  const note = (finding: Finding) => (
    <FindingNote key={`${finding.line} ${finding.message}`} finding={finding}>
      {finding.line !== undefined && (
        <code className="text-muted">
          {finding.file ? `${finding.file}:` : "line "}
          {finding.line} · {finding.rule}
        </code>
      )}
    </FindingNote>
  );
  return (
    <div className="flex flex-col gap-2.5 border-b px-3.5 py-2.5">
      <p className="flex flex-wrap items-center gap-x-2">
        <Badge tint={tint}>{label}</Badge>
        <span className="font-semibold">{title}</span>
        <span className="text-muted">
          <Sentence text={summary} />
        </span>
        {link && design && (
          <Link
            className="link"
            href={link.href.startsWith("/") ? link.href : designPath(design, `/${link.href}`)}
          >
            {link.label}
          </Link>
        )}
      </p>
      {findings.filter(isOpen).map(note)}
      {folded.length > 0 && (
        <details>
          <summary className="text-muted text-xs">{plural(folded.length, "finding")}</summary>
          <div className="mt-2.5 flex flex-col gap-2.5">{folded.map(note)}</div>
        </details>
      )}
    </div>
  );
}
