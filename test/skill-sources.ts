import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./studio";

type Files = Record<string, string | Uint8Array | { linkTo: string }>;

/** A file whose name ends with `.sh` is executable. */
export function folderWith(files: Files, root = scratchFolder()): string {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content === "object" && "linkTo" in content) fs.symlinkSync(content.linkTo, file);
    else fs.writeFileSync(file, content, { mode: name.endsWith(".sh") ? 0o755 : 0o644 });
  }
  return root;
}

export function git(cwd: string, ...args: string[]): string {
  const who = ["-c", "user.name=Test", "-c", "user.email=test@studio.test"];
  const env = { ...process.env, GIT_CONFIG_GLOBAL: os.devNull };
  return execFileSync("git", [...who, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** Commits the files to a new repository, or to the one given. */
export function repositoryWith(files: Files, root = scratchFolder()): string {
  folderWith(files, root);
  git(root, "init");
  git(root, "add", "--all");
  git(root, "commit", "--message", "Add skills");
  return root;
}

/** A server on loopback, with the paths that it was asked for. */
export async function serveWith(
  answer: http.RequestListener,
): Promise<{ url: string; asked: string[] }> {
  const asked: string[] = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url ?? "");
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
