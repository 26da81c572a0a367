import { expect, it } from "vitest";
import { pathAfter, readToolRequest } from "./tool-request";

const after = (back: string) =>
  pathAfter(readToolRequest(new URLSearchParams({ back })), "skill:tides");

it("goes back with what was made, and keeps the rest of the address", () => {
  expect(after("/agents/new?step=confirm&made=old")).toBe(
    "/agents/new?step=confirm&made=skill%3Atides",
  );
});

it("goes to the catalog when the way back leaves the studio", () => {
  expect(after("//elsewhere.invalid/")).toBe("/catalog?open=skill%3Atides");
});
