import type { TestLimits } from "@/lib/behaviour/results/test-limits";
import type { GateResult } from "@/lib/release/gate";
import { groundsOf } from "@/lib/release/judgement";
import type { Verdict } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { startEvaluation } from "@/lib/server/evaluation/start-evaluation";
import { plural } from "@/lib/text/plural";
import type { StudioOptions } from "./data-folder";
import { followTest } from "./follow-test";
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

interface Options extends StudioOptions, Partial<TestLimits> {
  version?: number;
}

export function evaluate(name: string, options: Options): Promise<Report> {
  return inStudio(options, async () => {
    const { tokenCap, concurrency } = options;
    const request = { slug: name, version: options.version, tokenCap, concurrency };
    const started = await startEvaluation(LOCAL_OWNER, request);
    if (!started.ok) return started;
    const begun = started.value;
    const { slug, version, built } = begun;
    const ended =
      begun.jobId === null ? ok({ ...begun, test: null }) : await followTest(slug, begun);
    if (!ended.ok) return ended;

    const { evaluation, test } = ended.value;
    const { verdict, evidence, gates, judged } = evaluation;
    const conclusion = verdict ? CONCLUSIONS[verdict] : "has no verdict, as a gate could not run";
    return ok({
      status: verdict === "pass" ? EXIT.fine : EXIT.refused,
      json: { name: slug, version, built, verdict, evidence, gates, test },
      lines: () =>
        paragraphs(
          built ? [[`Built version ${version} from the draft.`]] : [],
          ...gates.map(gateLines),
          test
            ? [
                [
                  toned(
                    "dim",
                    `The test used ${plural(test.tokens.input + test.tokens.output, "token")}.`,
                  ),
                ],
              ]
            : [],
          [
            [
              toned("bold", `Version ${version} of ${slug} ${conclusion}.`),
              ` Evidence: ${groundsOf({ evidence, canned: judged.canned ?? false })}.`,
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
