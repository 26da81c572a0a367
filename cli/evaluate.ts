import type { GateResult } from "@/lib/release/gate";
import type { Verdict } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { evaluateDesign } from "@/lib/server/evaluation/evaluate-design";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { SEVERITY_TONES } from "./output/check-lines";
import { type Line, paragraphs, type Tone, toned } from "./output/line";
import { EXIT, type Report } from "./output/report";
import { table } from "./output/table";

const GATE_TONES: Record<GateResult["status"], Tone> = {
  pass: "green",
  fail: "red",
  blocked: "yellow",
  not_applicable: "dim",
};

const CONCLUSIONS: Record<Verdict, string> = {
  pass: "passed",
  revise: "needs revising",
  reject: "is rejected",
};

interface Options extends StudioOptions {
  version?: number;
}

export function evaluate(name: string, options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const evaluated = await evaluateDesign(LOCAL_OWNER, { slug: name, version: options.version });
    if (!evaluated.ok) return evaluated;

    const { slug, version, built, verdict, evidence, gates } = evaluated.value;
    const conclusion = verdict ? CONCLUSIONS[verdict] : "has no verdict, as a gate could not run";
    return ok({
      status: verdict === "pass" ? EXIT.fine : EXIT.refused,
      json: { name: slug, version, built, verdict, evidence, gates },
      lines: () =>
        paragraphs(
          built ? [[`Built version ${version} from the draft.`]] : [],
          ...gates.map(gateLines),
          [
            [
              toned("bold", `Version ${version} of ${slug} ${conclusion}.`),
              ` Evidence: ${evidence}.`,
            ],
          ],
        ),
    });
  });
}

function gateLines({ status, title, summary, findings }: GateResult): Line[] {
  const rows = findings.flatMap(({ file, line, severity, rule, message, remedy }) => [
    [
      line === undefined ? "" : `  ${file ? `${file}:` : "line "}${line}`,
      toned(SEVERITY_TONES[severity], severity),
      `${message} (${rule})`,
    ],
    ...(remedy ? [["", "", toned("dim", remedy)]] : []),
  ]);
  const label = toned(GATE_TONES[status], status.replace("_", " "));
  return [[label, "  ", toned("bold", title), "  ", summary], ...table(rows)];
}
