import { expect, it } from "vitest";
import { project } from "@/test/cli";

it("adds, lists and removes targets, with --data on either side of the subcommand", async () => {
  const { at, json, run } = project({ "app/.codex/config.toml": "" });
  expect(await json("target", "add", "app", "--data", "studio")).toMatchObject({
    status: 0,
    target: { name: "app", kind: "folder", address: at("app"), hosts: ["codex"], linked: false },
  });
  await run("--data", "studio", "target", "add", "new", "--create", "--to", "claude,gemini");
  expect(await json("target", "--data", "studio", "add", "app/")).toMatchObject({
    status: 1,
    error: { code: "conflict" },
  });
  expect((await run("target", "remove", "app", "--data", "studio")).stdout).toContain("stays");
  expect((await json("target", "list", "--data", "studio")).targets).toEqual([
    {
      name: "new",
      kind: "folder",
      address: at("new"),
      hosts: ["claude", "gemini"],
      linked: false,
      installed: 0,
      behind: 0,
    },
  ]);
});
