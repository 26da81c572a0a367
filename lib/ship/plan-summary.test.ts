import { expect, it } from "vitest";
import type { FileChange } from "./plan";
import { countFiles, narrowRequest } from "./plan-summary";

it("counts files by what becomes of them", () => {
  const changes = ["unchanged", "update", "left", "update"] as const;
  const files = changes.map(
    (change): FileChange => ({ path: "a", change, before: null, after: null }),
  );
  expect(countFiles(files)).toBe("2 files to change, 1 to leave in place, 1 unchanged");
  expect(countFiles(files.slice(0, 2), { isDone: true })).toBe("1 file changed, 1 unchanged");
});

it("leaves designs out of a request, and keeps the rest of it", () => {
  const designs = [{ slug: "tides", edition: 2 }, { slug: "winds" }];
  expect(
    narrowRequest({ action: "install", designs, hosts: ["codex"] }, (slug) => slug === "tides"),
  ).toEqual({
    action: "install",
    designs: [{ slug: "tides", edition: 2 }],
    hosts: ["codex"],
  });
});
