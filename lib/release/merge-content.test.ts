import fc from "fast-check";
import { expect, it } from "vitest";
import type { AgentContent } from "@/lib/formats/content";
import { contentFrom } from "@/test/definition";
import { mergeContent } from "./merge-content";

const SEEDED = { seed: 20261225, numRuns: 300 };

function content(text: string, prompts: Record<string, string> = {}, soul?: string): AgentContent {
  const triggerCases = Object.entries(prompts).map(([id, prompt]) => ({
    id,
    prompt,
    shouldTrigger: true,
    confirmed: true,
  }));
  return { ...contentFrom(text), sidecar: { triggerCases, ...(soul && { soul }) } };
}

const anyContent = fc
  .tuple(
    fc.constantFrom("a\nb\n", "A\nb\n", "a\nB\n", ""),
    fc.dictionary(fc.constantFrom("x", "y", "z"), fc.constantFrom("ebb", "flood", "slack")),
    fc.constantFrom(undefined, "Calm", "Brisk"),
  )
  .map((parts) => content(...parts));

it("merges the file by line, and the sidecar by field and case id", () => {
  const base = content("a\nb\n", { x: "ebb", y: "flood" });
  const ours = content("A\nb\n", { x: "low water", y: "flood", o: "ours" });
  const theirs = content("a\nB\n", { x: "ebb", t: "theirs" }, "Calm");
  const merged = content("A\nB\n", { x: "low water", o: "ours", t: "theirs" }, "Calm");
  expect(mergeContent(base, ours, theirs)).toEqual({ ours: merged, theirs: merged, clean: true });
});

it("keeps both wholes when there is no base, or the format changed", () => {
  const [base, ours] = [content("a\nb\n"), content("A\nb\n")];
  const theirs = contentFrom("a\nB\n", "gemini");
  expect(mergeContent(null, ours, base)).toEqual({ ours, theirs: base, clean: false });
  expect(mergeContent(base, ours, theirs)).toEqual({ ours, theirs, clean: false });
});

it("takes a one-sided change exactly, and never loses a case that a side wrote", () => {
  const casesIn = ({ sidecar }: AgentContent) =>
    (sidecar.triggerCases ?? []).map(({ id, prompt }) => `${id} ${prompt}`);
  const property = fc.property(anyContent, anyContent, anyContent, (base, ours, theirs) => {
    expect(mergeContent(base, ours, base)).toEqual({ ours, theirs: ours, clean: true });
    expect(mergeContent(base, base, theirs)).toEqual({ ours: theirs, theirs, clean: true });

    const merged = mergeContent(base, ours, theirs);
    for (const side of ["ours", "theirs"] as const) {
      const written = casesIn({ ours, theirs }[side]).filter((one) => !casesIn(base).includes(one));
      expect(casesIn(merged[side])).toEqual(expect.arrayContaining(written));
    }
    if (merged.clean) expect(merged.ours).toEqual(merged.theirs);
  });
  fc.assert(property, SEEDED);
});
