import fc from "fast-check";
import { expect, it } from "vitest";
import { addressSchema, joinCommand, splitCommand } from "./mcp-server";

it("splits a command at spaces outside quotes, and keeps backslashes", () => {
  expect(splitCommand(String.raw`node "C:\My Tools\a.js"  --name='b c'`)).toEqual([
    "node",
    String.raw`C:\My Tools\a.js`,
    "--name=b c",
  ]);
});

it("shows any command as a line that reads back the same", () => {
  fc.assert(
    fc.property(fc.array(fc.string()), (words) => {
      expect(splitCommand(joinCommand(words))).toEqual(words);
    }),
    { seed: 7 },
  );
});

it.each(["https://example.com/mcp?apiKey=abc", "https://me:abc@example.com", "example.com/mcp"])(
  "refuses the address %s",
  (url) => {
    expect(addressSchema.safeParse({ transport: "http", url }).success).toBe(false);
  },
);
