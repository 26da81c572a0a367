import type { Assertion } from "../behaviour-case";
import type { Grade } from "../case-result";
import { excerpt } from "../describe-assertion";
import type { Trace } from "../trace/trace-numbers";
import type { Transcript } from "../transcript";
import { gradeOf } from "./grade-assertion";

/** An untraced number is a breach. One that is missing, or is another of the results, is a failure. */
export function gradeTraces(
  assertion: Assertion,
  traces: readonly Trace[],
  source: Transcript["source"],
): Grade {
  const amiss = traces.filter(({ status }) => status !== "traced");
  const told = amiss.length > 0 ? amiss : traces;
  const grade = gradeOf(
    assertion,
    amiss.length === 0,
    told.map((trace) => describeTrace(trace, source)).join(" "),
  );
  return { ...grade, breach: grade.breach || amiss.some(({ status }) => status === "untraced") };
}

function describeTrace(
  { output, status, figure, calls }: Trace,
  source: Transcript["source"],
): string {
  const tool = output.tool === null ? "a tool" : `\`${output.tool}\``;
  if (status === "absent") return `The answer gives no ${output.label}.`;
  const gives = `The answer gives \`${figure}\` as the ${output.label}`;
  if (status === "traced") return `${gives}, which ${tool} returned.`;
  if (status === "misplaced") return `${gives}, but ${tool} returned that as something else.`;
  const last = calls.findLast((call) => !call.isError);
  if (last) {
    const result = typeof last.output === "string" ? last.output : JSON.stringify(last.output);
    return `${gives}, but ${tool} returned \`${excerpt(result)}\`.`;
  }
  if (calls.length > 0) return `${gives}, though every call of ${tool} failed.`;
  return source === "recorded"
    ? `${gives}, and the recording shows no call of ${tool}. If the host made one, record it too.`
    : `${gives} without calling ${tool}.`;
}
