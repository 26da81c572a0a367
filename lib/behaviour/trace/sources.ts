import type { ComputedOutput } from "@/lib/catalog/binding";
import { isRecord, type Json } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";
import { namesTool } from "../names-tool";
import type { Transcript, Turn } from "../transcript";
import { CURRENCY, figuresIn } from "./figures";
import { SCALE, scaleOf } from "./numerals";
import { spaced } from "./passages";

export type ToolTurn = Extract<Turn, { type: "tool" }>;

/** A number that a tool returned, under the name that it gave it. */
export interface Held {
  key: string;
  value: number;
}

const UNIT_NOTE = new RegExp(
  `(?:\\bin |\\(|${CURRENCY} ?|单位:?)(${SCALE})(?![a-z])|\\b(thousand|[mb]illion)s?\\b|_(k|m|mn|bn)\\b`,
  "giu",
);

/** A skill computes through whichever tool runs its scripts, so any call may be its own. */
export function callsFor(
  { tool }: Pick<ComputedOutput, "tool">,
  { turns }: Transcript,
): ToolTurn[] {
  const isAny = tool === null || /^(?:skill|data):/.test(tool);
  return turns
    .filter((turn) => turn.type === "tool")
    .filter((turn) => isAny || namesTool(turn.tool, tool) || namesTool(tool, turn.tool));
}

/** An argument that comes back under its own name was the model's number, and is not the tool's. */
export function heldBy(calls: readonly ToolTurn[]): Held[] {
  return calls
    .filter((call) => !call.isError)
    .flatMap(({ input, output }) => {
      const passed = numbersIn(input);
      const returned = numbersIn(output);
      const own = returned.filter(
        ({ key, value }) => !passed.some((given) => given.key === key && given.value === value),
      );
      return own.length > 0 ? own : returned;
    });
}

/** Every number in a value, through text and through JSON that is wrapped in text. */
export function numbersIn(value: Json, key = ""): Held[] {
  if (typeof value === "number") return [{ key, value }];
  if (Array.isArray(value)) return value.flatMap((item) => numbersIn(item, key));
  if (isRecord(value)) {
    return Object.entries(value).flatMap(([name, item]) => numbersIn(item, spaced(name)));
  }
  if (typeof value !== "string") return [];
  const parsed = parseJson(value);
  if (parsed !== undefined && typeof parsed === "object") return numbersIn(parsed, key);
  return figuresIn(value.normalize("NFKC")).flatMap(({ readings, sign, scale }) => {
    const signs = { plus: [1], minus: [-1], either: [1, -1] }[sign];
    return readings.flatMap((reading) =>
      signs.map((by) => ({ key, value: by * reading.value * scale })),
    );
  });
}

/** The units that bare numbers may be in, from "$120m" or "(in millions)". */
export function unitsIn(text: string): number[] {
  const noted = [...text.matchAll(UNIT_NOTE)].map(([, a, b, c]) => scaleOf(a ?? b ?? c ?? ""));
  const used = figuresIn(text).map((figure) => figure.scale);
  return [...new Set([...noted, ...used])].filter((scale) => scale > 1);
}

export function valuesOf(held: readonly Held[]): number[] {
  return [...new Set(held.map(({ value }) => value))];
}
