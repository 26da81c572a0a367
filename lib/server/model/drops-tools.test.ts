import { expect, it } from "vitest";
import { scriptedModel } from "@/test/model-for-test";
import type { ScriptOptions } from "@/test/scripted-model";
import { converse } from "./converse";
import type { RunTool } from "./run-tool";

const CLOCK: RunTool = {
  id: "get_time",
  description: "Gives the time.",
  inputSchema: {},
  canned: true,
  call: async () => ({ output: "09:41", isError: false }),
};
const WITHOUT_TOOLS: ScriptOptions = { chatTemplate: ({ input }) => input };

async function ask(options: ScriptOptions, tools = [CLOCK]) {
  const { model } = await scriptedModel(() => "It is 14:45.", options);
  return converse(model, { system: "", input: "What time is it?", tools });
}

it.each(["llama.cpp", "compatible", "anthropic"] as const)(
  "blames llama.cpp, set up as %s, for a model that was never shown its tools",
  async (provider) => {
    expect(await ask({ ...WITHOUT_TOOLS, provider })).toMatchObject({
      fault: { area: "configuration", message: expect.stringContaining("never shown its tools") },
      transcript: { answer: "It is 14:45." },
    });
  },
);

it("leaves the blame with a model that saw its tools and called none", async () => {
  expect((await ask({ chatTemplate: ({ tools }) => tools.join() })).fault).toBeNull();
});

it("finds no fault where there are no tools, or the server does not tell", async () => {
  expect((await ask(WITHOUT_TOOLS, [])).fault).toBeNull();
  expect((await ask({ provider: "llama.cpp" })).fault).toBeNull();
});
