import axe from "axe-core";
import { expect } from "./studio";

/** Runs every rule of axe, which is put into each document only once. */
export async function violationsIn(page) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  }
  // Left to itself, axe would also describe each of the elements that pass.
  const run = async () => (await window.axe.run({ resultTypes: ["violations"] })).violations;
  return page.evaluate(run);
}

/** The page passes axe, and does not scroll sideways. */
export async function expectSound(page) {
  // Colours are judged once they have stopped changing.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const violations = await violationsIn(page);
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, page.url()).toEqual([]);
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll("html, main")].map((e) => e.scrollWidth - e.clientWidth),
    ),
  );
  expect.soft(overflow, `${page.url()} scrolls sideways`).toBe(0);
}
