import { tidyPrompt } from "@/lib/formats/syntax/lines";
import type { Commission } from "./commission";
import { findLoss } from "./find-loss";
import { findNonsense } from "./find-nonsense";
import type { NoOffer, TextOffer } from "./task";

const FENCED = /^(`{3,})(?:markdown|md|text)?\n([\s\S]*)\n\1$/;
const TAGGED = /^<text>([\s\S]*)<\/text>$/;
const QUOTED = /^["“]([^"“”]*)["”]$/;

export function unusable(message: string): NoOffer {
  return { kind: "none", message, remedy: "Try again, perhaps with an instruction." };
}

/** The offer in a model's reply, or why there is none. */
export function readText(commission: Commission, reply: string): TextOffer | NoOffer {
  const { agent, field, span, original } = commission;
  const written = unwrapped(reply, original);
  const problem = findNonsense(commission, written) ?? findLoss(commission, written);
  if (problem) return unusable(problem);
  if (written === original.trim()) return unusable("The model changed nothing.");
  const base = agent[field];
  const text = base.slice(0, span.start) + written + base.slice(span.end);
  return { kind: "text", field, base, text };
}

/** Local models think aloud first, and many wrap what they write. Neither is part of the text. */
function unwrapped(reply: string, original: string): string {
  const said = original.includes("</think>")
    ? reply
    : reply.replace(/^[\s\S]*?<\/think>|^\s*<think>[\s\S]*/, "");
  const text = tidyPrompt(said).trim();
  const untagged = (TAGGED.exec(text)?.[1] ?? text).trim();
  const inner = FENCED.exec(untagged)?.[2] ?? QUOTED.exec(untagged)?.[1];
  return inner === undefined || /^[`"“]/.test(original) ? untagged : inner.trim();
}
