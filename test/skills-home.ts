import fs from "node:fs";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "./studio";

/** Gives the test a scratch home whose `.agents` folder holds these files. */
export function homeWith(files: Record<string, string>): string {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(home, ".agents", name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  const moved = [
    "XDG_STATE_HOME",
    "XDG_CONFIG_HOME",
    "CLAUDE_CONFIG_DIR",
    "CODEX_HOME",
    "GEMINI_CLI_HOME",
  ];
  for (const name of moved) vi.stubEnv(name, "");
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

export function lockText(skills: Record<string, unknown>): string {
  return JSON.stringify({ version: 3, skills });
}

export function skillText(name: string, description = "Reads tide tables."): string {
  return `---\nname: ${name}\ndescription: ${description}\n---\nRead them.\n`;
}
