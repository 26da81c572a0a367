import axe from "axe-core";
import { expect } from "./studio";

const DESK = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };

const LOOKS = [
  { colorScheme: "light", viewport: DESK },
  // Only the colours differ from the look before.
  { colorScheme: "dark", viewport: DESK, rules: ["color-contrast", "link-in-text-block"] },
  { colorScheme: "dark", viewport: PHONE },
];

/** Runs every rule of axe, or those named. Axe is put into each document only once. */
export async function violationsIn(page, rules) {
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
  }
  // Left to itself, axe would also describe each of the elements that pass.
  const options = { resultTypes: ["violations"], ...(rules && { runOnly: rules }) };
  const run = () =>
    page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
  const violations = await run();
  if (!violations.some(({ id }) => id === "document-title")) return violations;
  // Next streams the title, so it is gone for a moment while a page refreshes.
  await expect(page).toHaveTitle(/\S/);
  return run();
}

/** The page passes axe, and does not scroll sideways. */
export async function expectSound(page, { rules, where = page.url() } = {}) {
  // Colours are judged once they have stopped changing.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const violations = await violationsIn(page, rules);
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, where).toEqual([]);
  const overflow = await page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll("html, main")].map((e) => e.scrollWidth - e.clientWidth),
    ),
  );
  expect.soft(overflow, `${where} scrolls sideways`).toBe(0);
}

/** The page as it stands is sound in both themes, at a desk and on a phone. */
export async function expectSoundInEveryLook(page) {
  for (const look of LOOKS) {
    await wear(page, look);
    const where = `${page.url()} (${look.colorScheme}, ${look.viewport.width} px)`;
    await expectSound(page, { rules: look.rules, where });
  }
  await wear(page, LOOKS[0]);
}

async function wear(page, { colorScheme, viewport }) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await page.waitForFunction(
    (theme) => document.documentElement.classList.contains(theme),
    colorScheme,
  );
}
