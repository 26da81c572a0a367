import type { Json } from "@/lib/formats/json";
import { fail, ok, type Result } from "@/lib/result";
import type { FormulaInput } from "./formula";
import { FORMULA_LIMITS, shift, type Value } from "./value";

const NUMBER =
  /^([-+]?)[$€£¥]?([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d+))?(?:e([-+]?\d{1,3}))? ?(%?)$/i;

/** A number as people write it, and half a unit of its last digit. */
export function readNumber(text: string): { value: number; tolerance: number } | null {
  const match = NUMBER.exec(text.normalize("NFKC").replace("−", "-").trim());
  const [, sign = "", whole = "", decimals = "", exponent = "0", percent] = match ?? [];
  if (whole === "" && decimals === "") return null;
  const scale = Number(exponent) - (percent ? 2 : 0);
  const value = Number(`${sign}${whole.replaceAll(",", "")}.${decimals}0e${scale}`);
  return Number.isFinite(value) ? { value, tolerance: shift(0.5, scale - decimals.length) } : null;
}

export function readBoolean(text: string): boolean | null {
  if (/^(true|yes|1|是)$/i.test(text.trim())) return true;
  return /^(false|no|0|否)$/i.test(text.trim()) ? false : null;
}

/** Where anything else parts the values, a comma between digits groups thousands. */
export function splitList(text: string): string[] {
  const inner = text
    .replace(/[，、]/g, ";")
    .normalize("NFKC")
    .replace(/^\s*\[|\]\s*$/g, "")
    .replaceAll(" %", "%")
    .trim();
  const separator = /[\s;]/.test(inner) ? /[\s;]+|,(?!\d{3}(?!\d))/ : ",";
  return inner.split(separator).filter((item) => item !== "");
}

/** An input's value, from what a person typed or a model sent. Small models send numbers as text. */
export function readValue(input: FormulaInput, given: Json | undefined): Result<Value> {
  const isBlank = given === undefined || given === null || given === "";
  const value = isBlank ? null : convert(input, given);
  if (value !== null) return ok(value);
  const shown = JSON.stringify(given ?? null).slice(0, 60);
  const cause = isBlank ? "is missing" : `cannot be ${shown}`;
  return fail("invalid", `\`${input.name}\` ${cause}.`, `Give ${wanted(input)}.`);
}

function convert({ type, choices }: FormulaInput, given: Json): Value | null {
  switch (type) {
    case "number":
      return numberIn(given);
    case "boolean":
      return typeof given === "object" ? null : readBoolean(String(given));
    case "choice": {
      const text = typeof given === "object" ? null : String(given).trim();
      const isLike = (choice: string) => choice.toLowerCase() === text?.toLowerCase();
      return choices.find((choice) => choice === text) ?? choices.find(isLike) ?? null;
    }
    case "list": {
      const items = typeof given === "string" ? splitList(given) : given;
      const numbers = (Array.isArray(items) ? items : [items]).map(numberIn);
      const fits = numbers.length <= FORMULA_LIMITS.items;
      return fits && numbers.every((number) => number !== null) ? numbers : null;
    }
  }
}

function numberIn(given: Json): number | null {
  if (typeof given === "string") return readNumber(given)?.value ?? null;
  return typeof given === "number" && Number.isFinite(given) ? given : null;
}

function wanted({ type, choices }: FormulaInput): string {
  return {
    number: "a number, such as `1200.5` or `8%`",
    list: "a list of up to 10,000 numbers, such as `100, 110, 121`",
    boolean: "`true` or `false`",
    choice: `one of ${choices.map((choice) => `\`${choice}\``).join(", ")}`,
  }[type];
}
