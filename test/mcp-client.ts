import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect } from "vitest";

type Input = Record<string, unknown>;

/** A tool's answer, which must say the same as text and as structure. */
export async function answerOf(client: Client, name: string, input: Input = {}) {
  const { text, isError, structuredContent } = await call(client, name, input);
  expect(isError, text).toBeUndefined();
  const answer = JSON.parse(text);
  expect(structuredContent).toEqual(answer);
  return answer;
}

export async function refusalOf(client: Client, name: string, input: Input = {}): Promise<string> {
  const { text, isError } = await call(client, name, input);
  expect(isError, text).toBe(true);
  return text;
}

async function call(client: Client, name: string, input: Input) {
  const result = CallToolResultSchema.parse(await client.callTool({ name, arguments: input }));
  const [block] = result.content;
  return { ...result, text: block?.type === "text" ? block.text : "" };
}
