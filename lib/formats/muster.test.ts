import { expect, it } from "vitest";
import { contentFrom, tideAgent } from "@/test/definition";
import { muster } from "./muster";

const read = (text: string) => muster.read(contentFrom(text, "muster").files);

it("writes only what is set, with the prompt last and line for line", () => {
  const [{ text }] = muster.write(
    tideAgent({ prompt: "One\n\n---\nTwo", tags: ["sea"] }),
    "a",
  ).files;
  expect(text).toBe(
    "muster: 1\nkind: agent\nname: tides\ndescription: Plans sailings.\ntags:\n  - sea\nprompt: |-\n  One\n\n  ---\n  Two\n",
  );
});

it("takes a tool policy with one of its halves", () => {
  expect(read("muster: 1\ntools:\n  allow: [Read]\n").agent.tools).toEqual({
    allow: ["Read"],
    deny: [],
  });
});

it.each([
  ["muster: 2\nfuture: true\n", "version 2"],
  ["name: tides\n", "which version"],
  ["muster: 1\nkind: Agent\n", "`kind` is not `agent`"],
  ["muster: 1\ntags: sea\n", "`tags` is not valid"],
  ["muster: 1\ntools:\n  alow: [Read]\n", "only `allow` and `deny`"],
  ["muster: 1\ntool: [Read]\n", "`tool` is no part"],
])("refuses %j", (text, cause) => {
  expect(read(text).failure?.message).toContain(cause);
});
