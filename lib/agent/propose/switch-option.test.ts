import { expect, it } from "vitest";
import { proposeAgent } from "./propose-agent";
import { switchOption } from "./switch-option";

const { answers, questions } = proposeAgent("Reviews database migrations for locking", {
  names: [],
  tags: [],
});
const [[reports, fixes], [anyEngine, postgres, mysql]] = questions.map(({ options }) =>
  options.map(({ change }) => change),
);

it("gives untouched answers exactly the option's", () => {
  expect(switchOption(answers, reports, fixes)).toEqual({ ...answers, ...fixes });
});

it("keeps the person's own rules and tools, there and back", () => {
  const own = { rule: "Never on a Friday.", reason: "" };
  const edited = {
    ...answers,
    hardRules: [own, ...answers.hardRules.slice(1)],
    tools: { allow: ["Read", "WebFetch"], deny: ["Bash"] },
  };
  const fixing = switchOption(edited, reports, fixes);
  expect(fixing.hardRules[0]).toEqual(own);
  expect(fixing.hardRules).not.toContainEqual(answers.hardRules[0]);
  expect(fixing.tools.allow).toEqual(expect.arrayContaining(["WebFetch", "Edit"]));
  expect(switchOption(fixing, fixes, reports)).toEqual(edited);
});

it("swaps only the option's own sentences in an edited text", () => {
  const edited = { ...answers, expertise: `We shard by tenant. ${answers.expertise}` };
  const { expertise } = switchOption(switchOption(edited, anyEngine, postgres), postgres, mysql);
  expect(expertise).toBe(`We shard by tenant. ${mysql.expertise}`);
});
