import fs from "node:fs";
import path from "node:path";
import { button, expect } from "./studio";

/** A folder to install into, with some files in it already. */
export function project(root, files) {
  const at = (file) => path.join(root, file);
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  };
  for (const [file, text] of Object.entries(files)) write(file, text);
  return {
    root,
    at,
    write,
    read: (file) => fs.readFileSync(at(file), "utf8"),
    list: (folder) => (fs.existsSync(at(folder)) ? fs.readdirSync(at(folder)) : []),
  };
}

/** Carries out the plan that is on screen. */
export async function carryOut(page, verb) {
  const dialog = page.getByRole("dialog");
  await button(dialog, verb).click();
  await expect(dialog.getByText("it matches the plan")).toBeVisible();
  await button(dialog, "Done").click();
}
