import fc from "fast-check";
import type { Agent } from "@/lib/agent/agent";
import { blankAnswers } from "@/lib/agent/answers";
import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import { COLORS, DIVISIONS, MODEL_ALIASES } from "@/lib/agent/vocabulary";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { ASSERTION_KINDS, makeAssertion } from "@/lib/behaviour/describe-assertion";
import { blankTemplating } from "@/lib/catalog/template/templating";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import type { Json } from "@/lib/formats/json";
import { tidyPrompt } from "@/lib/formats/syntax/lines";

/** What means something to YAML, TOML, Markdown or a host. */
const PIECES = [
  ...[": ", " #", "# ", "---", "...", "- ", "? ", "|", ">", "&a ", "*a", "!x ", "%", "@", "`"],
  ...['"', "'", '"""', "'''", "\\", "\\n", "[", "]", "{", "}", ",", "=", "<example>"],
  ...[
    "\n",
    "\n\n",
    "\r",
    "\r\n",
    "\t",
    " ",
    "  ",
    "\u00a0",
    "\u2028",
    "\u0085",
    "\ufeff",
    "\u0007",
  ],
  ...[
    "true",
    "null",
    "no",
    "123",
    "1e3",
    "2024-01-01",
    "tools: Bash",
    "user: hi",
    "You ",
    "$\u007bHOME}",
  ],
  ...["tide", "chart", "Harbour", "é", "潮汐表", "مد", "🌊"],
];

export const arbitraryText: fc.Arbitrary<string> = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 10 })
  .map((pieces) => pieces.join(""));

const slug = fc.stringMatching(/^[a-z]{2,8}(-[a-z0-9]{1,6}){0,2}$/);
const few = <T>(item: fc.Arbitrary<T>) => fc.uniqueArray(item, { maxLength: 3 });
const maybe = <T>(item: fc.Arbitrary<T>) => fc.option(item, { freq: 3 });

const tool = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...COMMON_TOOLS.map(({ name }) => name)) },
  fc.constantFrom(
    ...[
      "Bash(git diff:*)",
      "Bash(rm:*)",
      "Agent(pilot, purser)",
      "Edit(docs/**)",
      "TodoWrite",
      "Task",
    ],
    ...["mcp__tides", "mcp__tides__forecast", "mcp__port_log__list", "Monitor", "githubRepo"],
  ),
);

export const arbitraryPolicy: fc.Arbitrary<ToolPolicy> = fc.record(
  {
    allow: maybe(fc.uniqueArray(tool, { maxLength: 6 })),
    deny: fc.oneof(fc.constant([]), few(tool)),
  },
  { noNullPrototype: true },
);

const scalar = fc.oneof(arbitraryText, fc.integer(), fc.boolean());
const hostValue: fc.Arbitrary<Json> = fc.oneof(
  scalar,
  few(scalar),
  fc.dictionary(arbitraryText, fc.oneof(scalar, few(scalar)), {
    maxKeys: 3,
    noNullPrototype: true,
  }),
);
const hostKeys = fc.dictionary(fc.constantFrom("owner", "x-berth", "two words", "港"), hostValue, {
  minKeys: 1,
  maxKeys: 2,
  noNullPrototype: true,
});

const plain = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
  fc.record<T>(model, { noNullPrototype: true });

const assertion = fc
  .tuple(fc.constantFrom(...ASSERTION_KINDS), arbitraryText, fc.boolean())
  .map((parts) => makeAssertion(...parts));

const arbitraryCase: fc.Arbitrary<BehaviourCase> = fc.record(
  {
    id: slug,
    name: arbitraryText,
    input: arbitraryText,
    assertions: few(assertion),
    canned: few(plain({ tool: slug, result: arbitraryText })),
  },
  { requiredKeys: ["id", "input", "assertions"], noNullPrototype: true },
);

/** Any agent that Muster can hold, with text chosen to break writers. */
export const arbitraryAgent: fc.Arbitrary<Agent> = plain<Agent>({
  name: fc.oneof(slug, slug, arbitraryText, fc.constantFrom("plan", "../../up", "CON")),
  description: arbitraryText,
  prompt: arbitraryText.map(tidyPrompt),
  tools: arbitraryPolicy,
  model: maybe(
    fc.constantFrom(...MODEL_ALIASES, "gpt-5.4", "gemini-2.5-pro", "acme/large", "Claude Opus 4.6"),
  ),
  color: maybe(fc.constantFrom(...COLORS, "#1a2b3c", "teal", "accent", "plaid")),
  division: maybe(fc.constantFrom(...DIVISIONS)),
  tags: few(slug),
  skills: few(slug),
  soul: fc.oneof(fc.constant(""), arbitraryText),
  dependencies: plain({ upstream: few(slug), downstream: few(slug) }),
  triggerCases: few(
    plain({
      id: slug,
      prompt: arbitraryText,
      shouldTrigger: fc.boolean(),
      confirmed: fc.boolean(),
    }),
  ),
  boundaryEdits: few(plain({ id: slug, topic: arbitraryText, prompts: few(arbitraryText) })),
  disputes: few(plain({ id: arbitraryText.filter(Boolean), reason: slug })),
  bindings: few(plain({ id: slug, required: fc.boolean() })),
  computedOutputs: few(plain({ label: arbitraryText, tool: maybe(slug) })),
  behaviourCases: few(arbitraryCase),
  templating: maybe(arbitraryText.map((workflow) => ({ ...blankTemplating(), workflow }))),
  hosts: fc.dictionary(fc.constantFrom(...FORMAT_IDS), hostKeys, {
    maxKeys: 2,
    noNullPrototype: true,
  }),
  targets: few(fc.constantFrom(...FORMAT_IDS)),
  answers: maybe(arbitraryText.map((job) => ({ ...blankAnswers(), job }))),
});
