import { fail, ok, type Result } from "@/lib/result";

/** A JavaScript regular expression. Flags are given as in `/total/i` or `(?i)total`. */
export function compilePattern(pattern: string): Result<RegExp> {
  const { slashed, inline, flags, leading } =
    (
      /^\/(?<slashed>.+)\/(?<flags>[gimsu]+)$/s.exec(pattern) ??
      /^\(\?(?<leading>[ims]+)\)(?<inline>.+)$/s.exec(pattern)
    )?.groups ?? {};
  const source = slashed ?? inline ?? pattern;
  const plain = (flags ?? leading ?? "").replace(/[gu]/g, "");
  // Unicode mode refuses harmless escapes such as `\-`, so it is on only where it is needed.
  const needsUnicode = flags?.includes("u") || /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(source);
  try {
    return ok(new RegExp(source, needsUnicode ? `${plain}u` : plain));
  } catch (error) {
    const reason = error instanceof Error ? error.message.split(": ").at(-1) : "";
    return fail(
      "invalid",
      `The pattern is not a regular expression: ${reason?.toLowerCase()}.`,
      "Put `\\` before a character that stands for itself.",
    );
  }
}
