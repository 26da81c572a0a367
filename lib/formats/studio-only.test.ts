import { expect, it } from "vitest";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { proposeAgent } from "@/lib/agent/propose/propose-agent";
import { convertContent } from "./convert";
import { leftInStudio, tellingLosses } from "./studio-only";

const { answers } = proposeAgent("Reviews database migrations", { names: [], tags: [] });
const lossesIn = (format) => convertContent(composeContent(answers), format).losses;

it("a proposed agent loses nothing in its own host but what the studio keeps about it", () => {
  expect(tellingLosses(lossesIn("claude"))).toEqual([]);
  expect(leftInStudio(lossesIn("claude"))).toEqual(["division", "tags", "trigger cases"]);
});

it("a host that cannot hold its tools still says so", () => {
  expect(tellingLosses(lossesIn("codex")).map(({ field }) => field)).toContain("tools");
});
