import type { Irregularity, Reading } from "@/lib/formats/format";
import { strictEntryEdits } from "@/lib/formats/frontmatter-edits";
import { applyEdits, type TextEdit } from "@/lib/text/span";
import { describeMisreading, hostViewIf, isSameView } from "./host-reading";
import { entryNamed } from "./locate";
import type { Problem, Subject } from "./rule";

type Kind = Irregularity["kind"];

/** One rewrite mends all that is wrong with a key, so only its gravest fault is reported. */
const GRAVEST_FIRST: readonly Kind[] = [
  "dashes-in-frontmatter",
  "unindented-continuation",
  "duplicate-key",
  "unquoted-hash",
  "unquoted-colon",
  "invalid-value",
];
/** Each key costs two readings of the frontmatter. The rest show once these are mended. */
const MAX_KEYS = 8;

export interface IrregularKey {
  kind: Kind;
  key: string;
  span: Irregularity["span"];
  edits: TextEdit[];
  /** What this fault makes the host do, as a sentence. Null when the host reads it as meant. */
  harm: string | null;
}

const known = new WeakMap<Reading, IrregularKey[]>();

export function irregularKeys(subject: Subject, kind: Kind): IrregularKey[] {
  const keys = known.get(subject.reading) ?? assess(subject);
  known.set(subject.reading, keys);
  return keys.filter((key) => key.kind === kind);
}

/** An error where the host suffers from the fault, and a warning where only other tools would. */
export function irregularProblem(
  subject: Subject,
  { key, span, edits, harm }: IrregularKey,
  words: { fault: string; harmless: string; remedy: string; fixTitle: string },
): Problem {
  return {
    field: entryNamed(subject, key)?.field ?? null,
    span,
    severity: harm ? "error" : "warning",
    message: `${words.fault} ${harm ?? words.harmless}`,
    remedy: words.remedy,
    fix: edits.length > 0 ? { title: words.fixTitle, safe: true, kind: "text", edits } : null,
  };
}

function assess(subject: Subject): IrregularKey[] {
  const { text } = subject.file;
  const faults = gravestByKey(subject.reading.irregularities).map((fault) => ({
    ...fault,
    edits: strictEntryEdits(text, fault.key),
  }));
  if (faults.length === 0) return [];
  const viewMending = (mended: typeof faults) =>
    hostViewIf(subject, {
      text: applyEdits(
        text,
        mended.flatMap(({ edits }) => edits),
      ),
    });

  const meant = viewMending(faults);
  const isMisread = !isSameView(subject.host, meant);
  return faults.map((fault) => {
    const others = faults.filter((other) => other !== fault);
    const isCause = isMisread && !isSameView(viewMending(others), meant);
    return { ...fault, harm: isCause ? describeMisreading(subject, meant) : null };
  });
}

function gravestByKey(irregularities: readonly Irregularity[]): (Irregularity & { key: string })[] {
  const gravest = new Map<string, Irregularity & { key: string }>();
  for (const kind of GRAVEST_FIRST) {
    for (const { key, span } of irregularities.filter((found) => found.kind === kind)) {
      if (key !== null && !gravest.has(key)) gravest.set(key, { kind, key, span });
    }
  }
  return [...gravest.values()].slice(0, MAX_KEYS);
}
