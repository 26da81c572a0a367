import { suggest } from "@/lib/rules/suggest";
import type { Misfit } from "./read-shape";
import type { Shape } from "./shape";

export interface Complaint {
  message: string;
  remedy: string;
}

/** The key that an unknown one is most likely a slip for. */
export function intendedKey(misfit: Misfit): string | null {
  if (misfit.kind !== "unknown-key") return null;
  return suggest(String(misfit.path.at(-1)), [...misfit.parent.fields.keys()]);
}

export function describeMisfit(misfit: Misfit): Complaint {
  const key = misfit.path.findLast((step) => typeof step === "string");
  const isItem = typeof misfit.path.at(-1) === "number";
  const subject = key === undefined ? "The file" : `${isItem ? "An item of " : ""}\`${key}\``;
  if (misfit.kind === "unknown-key") {
    const intended = intendedKey(misfit);
    const known = [...misfit.parent.fields.keys()].join(", ");
    return {
      message: `${subject} is not a key that Muster knows here, so it has no effect.`,
      remedy: intended ? `Did you mean \`${intended}\`?` : `Remove it, or use one of: ${known}.`,
    };
  }
  const { shape, value } = misfit;
  if (misfit.kind === "missing-key") {
    return { message: `${subject} is missing.`, remedy: `Add it, as ${expectation(shape)}.` };
  }
  const written = typeof value === "object" ? null : String(value);
  const intended = written && shape.kind === "choice" ? suggest(written, shape.options) : null;
  const shown = written !== null && /^[^\n`]{1,40}$/.test(written) ? `\`${written}\`` : "this one";
  return {
    message: `${subject} takes ${expectation(shape)}, so ${shown} was not read.`,
    remedy: intended ? `Did you mean \`${intended}\`?` : "Correct the value, or remove it.",
  };
}

function expectation(shape: Shape): string {
  switch (shape.kind) {
    case "record":
      return `keys such as ${quoted([...shape.fields.keys()].slice(0, 2)).join(" and ")}`;
    case "choice":
      return `one of ${quoted(shape.options).join(", ")}`;
    case "list":
      return "a list";
    case "text":
      return "text";
    case "number":
      return "a number";
    case "boolean":
      return "`true` or `false`";
    case "data":
      return "keys with values";
  }
}

function quoted(words: readonly string[]): string[] {
  return words.map((word) => `\`${word}\``);
}
