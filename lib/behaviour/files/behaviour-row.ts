import { isRecord, type Json } from "@/lib/formats/json";
import { headerMatcher } from "@/lib/formats/table/match-header";
import type { Assertion, BehaviourCase, CannedResult } from "../behaviour-case";
import { assertionProblem } from "../case-problems";
import { ASSERTION_KINDS, excerpt, makeAssertion } from "../describe-assertion";
import { CASE_COLUMNS, type CaseCells } from "./case-columns";
import { flagIn, jsonInCell, textIn, textsIn } from "./cell-values";

const LINES = /\n/;
const NAMES = /[\n,;|]/;
const SEPARATORS: Partial<Record<Assertion["kind"], RegExp>> = {
  contains: LINES,
  not_contains: LINES,
  tool_called: NAMES,
  tool_not_called: NAMES,
};
const matchColumn = headerMatcher(CASE_COLUMNS);

/** The case, whose id may be blank, or else what is wrong with the row. */
export function behaviourRow(cells: CaseCells): BehaviourCase | string {
  const flag = flagIn(cells.nonGoal);
  const traced = flagIn(textsIn(cells.numbers_traced)[0] ?? false);
  if (traced === null) return "`numbers_traced` is neither yes nor no. Write one of the two.";
  const listed = [
    ...itemsIn(cells.assertions),
    ...(cells.assertion ? [{ kind: cells.assertion, value: cells.value ?? "" }] : []),
  ].map(listedAssertion);
  const wrong = listed.find((item) => typeof item === "string");
  if (wrong) return wrong;

  const assertions = [
    ...textsIn(cells.expected, LINES).map((text) => makeAssertion("contains", text)),
    ...ASSERTION_KINDS.flatMap((kind) => {
      if (kind === "numbers_traced") return traced ? [makeAssertion(kind)] : [];
      const isNonGoal = flag === true && (kind === "not_contains" || kind === "tool_not_called");
      return textsIn(cells[kind], SEPARATORS[kind]).map((text) =>
        makeAssertion(kind, text, isNonGoal),
      );
    }),
    ...textsIn(flag === null ? cells.nonGoal : "", LINES).map((text) =>
      makeAssertion("not_contains", text, true),
    ),
    ...listed.filter((item) => typeof item !== "string"),
  ];
  if (assertions.length === 0) {
    return "The row says nothing of what must hold. Fill in a column such as `contains` or `should_trigger`.";
  }
  // The design may be given its computed outputs later.
  const [problem] = assertions.flatMap((assertion) =>
    assertion.kind === "numbers_traced" ? [] : (assertionProblem(assertion, []) ?? []),
  );
  if (problem) return problem;

  const canned = itemsIn(cells.canned).flatMap(cannedResults);
  if (canned.some(({ tool }) => tool === "")) {
    return 'The canned results are not JSON. Write them as `{"tool name": "its result"}`.';
  }
  const name = textIn(cells.name).trim();
  return {
    id: textIn(cells.id).trim(),
    ...(name && { name }),
    input: textIn(cells.input),
    assertions,
    ...(canned.length > 0 && { canned }),
  };
}

function itemsIn(cell: Json | undefined): Json[] {
  return cell === undefined || cell === null ? [] : [jsonInCell(cell)].flat();
}

/** `{kind, text}` as Muster stores it, `{type, value}`, or `"contains: text"`. */
function listedAssertion(item: Json): Assertion | string {
  const [, written = "", rest = ""] = /^([^:]*):?\s*(.*)$/s.exec(textIn(item)) ?? [];
  const fields = isRecord(item) ? item : { kind: written, value: rest };
  const named = textIn(fields.kind ?? fields.type);
  const column = matchColumn([named]).places[0]?.[0];
  const kind = ASSERTION_KINDS.find((known) => known === column);
  if (!kind) {
    return `\`${excerpt(named)}\` is no kind of assertion. Use one of: ${ASSERTION_KINDS.join(", ")}.`;
  }
  const { text, pattern, schema, tool, rubric, value, nonGoal } = fields;
  const argument = textIn(text ?? pattern ?? schema ?? tool ?? rubric ?? value);
  return makeAssertion(kind, argument, flagIn(nonGoal) === true);
}

function cannedResults(item: Json): CannedResult[] {
  if (!isRecord(item)) return [{ tool: "", result: "" }];
  if (typeof item.tool === "string" && "result" in item) {
    return [{ tool: item.tool, result: textIn(item.result) }];
  }
  return Object.entries(item).map(([tool, result]) => ({ tool, result: textIn(result) }));
}
