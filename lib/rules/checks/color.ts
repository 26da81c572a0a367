import { COLORS } from "@/lib/agent/vocabulary";
import { toNamedColor } from "@/lib/formats/translate/color";
import type { Fix } from "@/lib/rules/finding";
import { chooseValue } from "@/lib/rules/fixes";
import type { Rule } from "@/lib/rules/rule";
import { listOf, quote } from "@/lib/rules/wording";

export const color: Rule = {
  id: "color",
  severity: "error",
  title: "The colour is one of Legion's eight",
  why: `Legion requires a colour, and knows only ${listOf(COLORS, "or")}.`,
  fixable: true,
  judges: "agent",
  check({ agent }) {
    if (COLORS.some((known) => known === agent.color)) return [];
    return [
      {
        field: "color",
        message: agent.color
          ? `Legion has no colour ${quote(agent.color)}.`
          : "Legion needs a colour.",
        remedy: `Set color to ${listOf(COLORS, "or")}.`,
        fix: chooseValue("color", agent.color ?? "", COLORS) ?? nearestColor(agent.color),
      },
    ];
  },
};

function nearestColor(written: string | null): Fix | null {
  const nearest = written && toNamedColor(written);
  if (!nearest) return null;
  return { title: `Change to ${nearest}`, safe: false, kind: "field", change: { color: nearest } };
}
