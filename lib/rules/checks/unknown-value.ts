import { toOpenCodeColor } from "@/lib/formats/translate/color";
import { replaceText, setKey } from "@/lib/rules/fixes";
import { hostName, isRefusedOver } from "@/lib/rules/host-reading";
import { spanOfPart } from "@/lib/rules/locate";
import type { Problem, Rule, Subject } from "@/lib/rules/rule";
import { isRespelling, suggest } from "@/lib/rules/suggest";
import { listOf, quote } from "@/lib/rules/wording";

/** Their lists only offer completions, or have rules of their own. */
const OPEN_KEYS = new Set(["model", "model_reasoning_effort", "division", "tools", "permission"]);
const HEX_COLOR = /^#[0-9a-f]{6}$/i;

export const unknownValue: Rule = {
  id: "unknown-value",
  severity: "warning",
  title: "A setting has one of its allowed values",
  why: "Claude Code ignores a value that it does not know. It is an error where the host refuses the file: one bad `mode` or `color` stops OpenCode for the whole project. An ignored colour is only `info`.",
  fixable: true,
  judges: "file",
  yieldsTo: ["color", "unquoted-hash"],
  check(subject) {
    return subject.format.keys.flatMap(({ key, values }) =>
      values && !OPEN_KEYS.has(key) ? checkValue(subject, key, values) : [],
    );
  },
};

function checkValue(subject: Subject, key: string, values: readonly string[]): Problem[] {
  const entry = subject.reading.entries.findLast((candidate) => candidate.key === key);
  const written = entry?.value;
  if (!entry || typeof written !== "string" || values.includes(written)) return [];
  const isOpenCode = subject.format.id === "opencode";
  if (isOpenCode && key === "color" && HEX_COLOR.test(written)) return [];

  const isRefused = isRefusedOver(subject, key);
  const refusal = isOpenCode ? "stops for the whole project" : "does not load the agent";
  const choices = isOpenCode && key === "color" ? ['a quoted "#rrggbb"', ...values] : values;
  const hex = isOpenCode && key === "color" ? toOpenCodeColor(written) : null;
  const meant = suggest(written, values);
  const span = spanOfPart(subject.file.text, entry.valueSpan, written);
  return [
    {
      field: entry.field,
      span,
      severity: isRefused ? "error" : key === "color" ? "info" : "warning",
      message: `${hostName(subject)} has no ${key} ${quote(written)}, and ${isRefused ? refusal : "ignores the setting"}.`,
      remedy: `Use ${listOf(choices, "or")}.`,
      // A permission mode that starts to work could allow more, so a person confirms that.
      fix: hex
        ? setKey(subject, `Change to ${hex}`, key, hex, true)
        : meant
          ? replaceText(
              `Change to ${meant}`,
              span,
              meant,
              isRespelling(written, meant) && key !== "permissionMode",
            )
          : null,
    },
  ];
}
