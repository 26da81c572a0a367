import fs from "node:fs";
import path from "node:path";
import { MIGRATIONS } from "@/cli/built-files";
import { contentOf } from "@/lib/formats/agent-content";
import { LIMITS } from "@/lib/limits";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { addCases } from "@/lib/server/behaviour/add-cases";
import { openStudio } from "@/lib/server/database/open-studio";
import { addHistory } from "@/lib/server/history/add-history";
import { saveFiles } from "@/lib/server/mcp/save-files";
import { DOORS, must, putDraft } from "./doors";
import { EXCESSES } from "./excesses";

// A program of its own, so that it can be given little memory and be killed. It works in the
// current folder, and prints a line for each thing that it sends.

async function attempt(what: string, says: RegExp, send: () => Promise<unknown>): Promise<void> {
  const answer = JSON.stringify(await send().catch((error) => `It threw ${error}`));
  console.log(`${what}: ${says.test(answer) ? "refused by name" : answer.slice(0, 400)}`);
}

must(openStudio(path.resolve("studio"), MIGRATIONS));
const AGENT = "---\nname: agent\ndescription: Plans sailings.\n---\n\nYou read tide tables.\n";
const TEAM =
  "team:\n  name: team\n  communication_pattern: mesh\nagents:\n  - id: a\n    role: A\n";
for (const text of [AGENT, TEAM]) must(await saveFiles(LOCAL_OWNER, { text }));

const content = contentOf({ path: "agent.md", text: AGENT, encoding: "utf-8" }, "claude");
function saveWith(sidecar: string): Promise<unknown> {
  const body = JSON.stringify({ baseRevision: 1, content });
  return putDraft("agent", body.replace('"sidecar":{}', `"sidecar":${sidecar}`));
}
const blank = (size: number) => ({ path: "rows.csv", bytes: Buffer.alloc(size + 1, " ") });
const deep = "[".repeat(50_000) + "]".repeat(50_000);

await attempt("a sidecar over 2 MB", /2 MB/, () =>
  saveWith(JSON.stringify({ tags: ["a".repeat(LIMITS.fileBytes)] })),
);
await attempt("a deep sidecar", /64 levels/, () => saveWith(`{"hosts":{"codex":{"a":${deep}}}}`));
await attempt("a deep input to any action", /64 levels/, () =>
  saveFiles(LOCAL_OWNER, { remove: JSON.parse(deep) }),
);
await attempt("a request over 16 MB", /16 MB/, () => saveWith(" ".repeat(LIMITS.pageRequestBytes)));
await attempt("cases over 2 MB", /2 MB/, () =>
  addCases(LOCAL_OWNER, { slug: "agent", file: blank(LIMITS.fileBytes) }),
);
await attempt("a log over 10 MB", /10 MB/, () =>
  addHistory(LOCAL_OWNER, { files: [blank(LIMITS.historyBytes)] }),
);

// Deep Markdown is text like any other, so it comes in unchanged, and a check names the limit.
for (const [at, marks] of [">", "- "].entries()) {
  const text = `${AGENT}\n${marks.repeat(100_000)} Ebb.\n`;
  const files = [{ path: `deep-${at}.md`, bytes: Buffer.from(text) }];
  for (const file of files) fs.writeFileSync(file.path, file.bytes);
  for (const door of DOORS.filter(({ name }) => /editor|check/.test(name)))
    await attempt(`deep Markdown at ${door.name}`, /64 levels/, () => door.send(files, "."));
}

for (const door of DOORS) {
  for (const [at, excess] of EXCESSES.entries()) {
    if (!door.takes.includes(excess.kind)) continue;
    const files = excess.files();
    const folder = path.resolve(`given-${at}`);
    for (const { path: file, bytes } of files) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.writeFileSync(path.join(folder, file), bytes);
    }
    await attempt(`${excess.name} at ${door.name}`, excess.says, () => door.send(files, folder));
  }
}
