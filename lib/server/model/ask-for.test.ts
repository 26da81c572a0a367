import { expect, it } from "vitest";
import { z } from "zod";
import { scriptedModel } from "@/test/model-for-test";
import { askFor } from "./ask-for";

const question = {
  system: "You judge answers.",
  input: "Is it polite?",
  schema: z.object({ isMet: z.boolean() }),
};

it("shows the model the schema, and finds the value that fits among its words", async () => {
  const { model, requests } = await scriptedModel(
    () => 'Sure!\n```json\n{"isMet": true,}\n```\nSee [1].',
  );
  expect(await askFor(model, question)).toEqual({
    value: { isMet: true },
    fault: null,
    tokens: { input: 20, output: 10 },
  });
  expect(requests[0]?.system).toContain('"isMet":{"type":"boolean"}');
});

it("says once what was wrong, and counts both tries", async () => {
  const { model } = await scriptedModel(({ input }) =>
    input.includes("expected boolean") ? '{"isMet":false}' : '{"isMet":"no"}',
  );
  expect(await askFor(model, question)).toMatchObject({
    value: { isMet: false },
    tokens: { input: 40 },
  });
});

it("gives a fault, and no guess, for a model that talks nonsense", async () => {
  const { model, requests } = await scriptedModel(() => "Purple.");
  expect(await askFor(model, question)).toMatchObject({
    value: null,
    fault: { cause: "bad-reply" },
  });
  expect(requests).toHaveLength(2);
});

it("takes nothing from a reply that was cut short", async () => {
  const { model } = await scriptedModel(() => ({
    text: '{"isMet":true} But then',
    end: "truncated",
  }));
  expect(await askFor(model, question)).toMatchObject({
    value: null,
    fault: { cause: "truncated" },
  });
});

it("does not take a schema that is copied out for the value", async () => {
  const echo = '{"type":"object","additionalProperties":{}}';
  const { model } = await scriptedModel(({ input }) =>
    input.includes("It is a schema") ? '{"due":true}' : echo,
  );
  const loose = z.object({ due: z.boolean().optional() });
  expect((await askFor(model, { ...question, schema: loose })).value).toEqual({ due: true });
});

it("takes a schema where one is asked for", async () => {
  const { model } = await scriptedModel(() => '{"type":"object","properties":{}}');
  const schema = z.object({ type: z.string(), properties: z.json() });
  expect((await askFor(model, { ...question, schema })).fault).toBeNull();
});

it("shows no schema where any object will do", async () => {
  const { model, requests } = await scriptedModel(() => "{}");
  await askFor(model, { ...question, schema: z.record(z.string(), z.json()) });
  expect(requests[0]?.system).toMatch(/Reply with one JSON object and nothing else\.$/);
});
