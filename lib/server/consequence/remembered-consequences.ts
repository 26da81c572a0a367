import type { Change } from "@/lib/release/gate";
import type { Consequence } from "@/lib/review/consequences/consequence";
import { consequencesOf } from "@/lib/review/consequences/consequences-of";
import { sha256 } from "../sha256";

const MOST_KEPT = 200;
const kept = new Map<string, readonly Consequence[]>();

/** An open review asks again after every comment, and a team's answer takes many dry runs. */
export function rememberedConsequences(change: Change): readonly Consequence[] {
  const key = sha256(JSON.stringify(change));
  const lines = kept.get(key) ?? consequencesOf(change);
  kept.delete(key);
  kept.set(key, lines);
  const [oldest = key] = kept.keys();
  if (kept.size > MOST_KEPT) kept.delete(oldest);
  return lines;
}
