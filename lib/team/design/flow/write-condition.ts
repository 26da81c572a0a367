import { ALWAYS, type Case, negate, simplify, type Test, without } from "./cases";

/** `joint` is the operator at the top of `text`, if it has one. */
interface Written {
  text: string;
  joint: "AND" | "OR" | null;
}

/** The cases as a condition, in the shortest of the ways to write it. */
export function conditionOf(cases: readonly Case[]): string {
  return shortest(simplify(cases)).text || "always";
}

function shortest(cases: readonly Case[]): Written {
  const [first, ...others] = cases;
  if (first === undefined || others.length === 0) return joined("AND", (first ?? []).map(written));
  const factored = byCommonTest(cases);
  const clauses = asClauses(cases);
  return clauses && clauses.text.length <= factored.text.length ? clauses : factored;
}

/** `a AND (b OR c) OR d`: the test that most cases share is said once. */
function byCommonTest(cases: readonly Case[]): Written {
  const holders = (test: Test): Case[] =>
    cases.filter((one) => one.some((other) => written(other).text === written(test).text));
  const [common] = cases.flat().toSorted((a, b) => holders(b).length - holders(a).length);
  const sharing = common ? holders(common) : [];
  if (common === undefined || sharing.length < 2)
    return joined(
      "OR",
      cases.map((one) => shortest([one])),
    );
  const inner = sharing.map((one) =>
    one.filter((test) => written(test).text !== written(common).text),
  );
  const rest = cases.filter((one) => !sharing.includes(one));
  const group = joined("AND", [written(common), shortest(inner)]);
  if (rest.length === 0) return group;
  const parts = [group, shortest(rest)];
  return joined("OR", sharing[0] === cases[0] ? parts : parts.toReversed());
}

/** `(small OR approved) AND (usual OR cleared)`: each approval adds a clause, and doubles nothing. */
function asClauses(cases: readonly Case[]): Written | null {
  if (!cases.flat().some(({ field }) => field.source === "answered")) return null;
  const isUnsaid = (test: Test): boolean =>
    "among" in test && test.among.length > 1 && test.among.includes(null);
  const clauses = simplify(without(ALWAYS, cases), true).map((one) => one.map(negate));
  if (clauses.flat().some(isUnsaid)) return null;
  return joined(
    "AND",
    clauses.map((tests) => joined("OR", tests.map(written))),
  );
}

function joined(joint: "AND" | "OR", parts: readonly Written[]): Written {
  const [only] = parts;
  if (only && parts.length === 1) return only;
  const texts = parts.map((part) =>
    part.joint && part.joint !== joint ? `(${part.text})` : part.text,
  );
  return { text: texts.join(` ${joint} `), joint };
}

function written(test: Test): Written {
  const { path } = test.field;
  if ("operator" in test) return { text: `${path} ${test.operator} ${test.value}`, joint: null };
  const values = test.among.map((value) => JSON.stringify(value));
  const text =
    values.length === 1 ? `${path} == ${values[0]}` : `${path} in [${values.join(", ")}]`;
  return { text, joint: null };
}
