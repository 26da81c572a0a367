import fs from "node:fs";
import { expect, it } from "vitest";
import { createProgram } from "./program";

const rows = fs
  .readFileSync("docs/features.md", "utf8")
  .split("\n")
  .filter((line) => line.startsWith("| ") && !line.startsWith("| Capability"))
  .map((line) => {
    const [, , where = "", test = ""] = line.split("|").map((cell) => cell.replaceAll("`", ""));
    return { places: where.split(",").map((place) => place.trim()), test: test.trim() };
  });
const places = rows.flatMap((row) => row.places).filter((place) => place !== "Everywhere");

it("names a test file that exists in every row", () => {
  const isTest = (file: string) => /\.(test|spec)\.ts$/.test(file) && fs.existsSync(file);
  expect(rows.length).toBeGreaterThan(50);
  expect(rows.map(({ test }) => test).filter((file) => !isTest(file))).toEqual([]);
});

it("names only pages and commands that exist", () => {
  const commands = createProgram(() => undefined).commands.map((one) => `muster ${one.name()}`);
  const isPage = (route: string) =>
    ["app", "app/(studio)", "app/(outside)"].some((root) =>
      fs.existsSync(`${root}${route}/page.tsx`),
    );
  expect(places.filter((place) => !commands.includes(place) && !isPage(place))).toEqual([]);
});
