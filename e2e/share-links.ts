import { button, expect, open } from "./studio";

/** Makes a link to the design that the page is on, and gives its address. */
export async function share(page, { access = "view", version = null } = {}) {
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Link to").selectOption(String(version ?? "draft"));
  await dialog.getByLabel("Access").selectOption(access);
  await button(dialog, "Create link").click();
  const made = dialog.getByRole("textbox", { name: "Share link" }).first();
  await expect(made).toBeFocused();
  const address = await made.inputValue();
  await button(dialog, "Close").click();
  return address;
}

/** Opens a tab of a link as a guest, and gives a name there. */
export async function comeIn(page, address, name, tab = "comments") {
  await open(page, `${address}?tab=${tab}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Continue").click();
  await expect(page.getByText(`${name} (guest)`).first()).toBeVisible();
}
