import { expect, it } from "vitest";
import { project } from "@/test/cli";

it("prints a new token alone, lists it without its secret, and revokes it by name", async () => {
  const { run, json } = project();
  const made = await run(
    "--data",
    "s",
    "token",
    "create",
    "CI",
    "--scopes",
    "publish",
    "--days",
    "7",
  );
  expect(made.stdout).toMatch(/^muster_[\da-f]{64}\n$/);
  const listed = await json("token", "list", "--data", "s");
  expect(listed.tokens).toMatchObject([
    { name: "CI", scopes: ["read", "publish"], state: "active" },
  ]);
  expect(listed.stdout).not.toContain(made.stdout.trim());
  expect(await json("token", "revoke", "CI", "--data", "s")).toMatchObject({
    status: 0,
    revoked: [{ name: "CI", state: "revoked" }],
  });
});

it("refuses a scope that there is not", async () => {
  const refused = await project().json("token", "create", "CI", "--scopes", "administer");
  expect(refused.status).toBe(2);
  expect(refused.error.message).toContain("read, write, publish");
});
