import AxeBuilder from "@axe-core/playwright";
import { expect } from "./studio";

/** The page passes axe, and does not scroll sideways. */
export async function expectSound(page) {
  // Colours are judged once they have stopped changing.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, page.url()).toEqual([]);
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll("html, main")].map((e) => e.scrollWidth - e.clientWidth),
    ),
  );
  expect.soft(overflow, `${page.url()} scrolls sideways`).toBe(0);
}
