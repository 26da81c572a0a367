import { type AuditEntry, sentenceOf } from "./audit-entry";

export const AUDIT_FORMAT_IDS = ["csv", "jsonl"] as const;
export type AuditFormatId = (typeof AUDIT_FORMAT_IDS)[number];

interface AuditFormat {
  label: string;
  mediaType: string;
  head: string;
  line(entry: AuditEntry): string;
}

const COLUMNS = [
  "id",
  "time",
  "actor",
  "actor_id",
  "actor_kind",
  "action",
  "design",
  "summary",
  "detail",
] as const;

/** Without it, Excel reads the file in the machine's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Where a spreadsheet would start a formula. One that splits at `;` or a tab starts cells there. */
const FORMULA_START = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export const AUDIT_FORMATS: Record<AuditFormatId, AuditFormat> = {
  csv: {
    label: "CSV",
    mediaType: "text/csv; charset=utf-8",
    head: `${BYTE_ORDER_MARK}${COLUMNS.join(",")}\r\n`,
    line(entry) {
      const record = recordOf(entry);
      const cells = { ...record, detail: JSON.stringify(record.detail) };
      return `${COLUMNS.map((column) => csvCell(String(cells[column] ?? ""))).join(",")}\r\n`;
    },
  },
  jsonl: {
    label: "JSON Lines",
    mediaType: "application/jsonl; charset=utf-8",
    head: "",
    line: (entry) => `${JSON.stringify(recordOf(entry))}\n`,
  },
};

function recordOf(entry: AuditEntry): Record<(typeof COLUMNS)[number], unknown> {
  const { action, ...detail } = entry.event;
  return {
    id: entry.id,
    time: entry.at.toISOString(),
    actor: entry.actor.name,
    actor_id: entry.actor.id,
    actor_kind: entry.actor.kind,
    action,
    design: entry.design?.slug ?? null,
    summary: sentenceOf(entry),
    detail,
  };
}

export function csvCell(text: string): string {
  const inert = text.replace(FORMULA_START, "$1'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
