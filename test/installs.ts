import fs from "node:fs";
import path from "node:path";
import type { Result } from "@/lib/result";
import { applyInstall } from "@/lib/server/install/apply-install";
import { planInstall } from "@/lib/server/install/plan-install";
import type { Consent, Plan, ShipRequest } from "@/lib/ship/plan";
import type { Target } from "@/lib/ship/target";
import { rawFile } from "./definition";
import { importFiles, must, owner } from "./studio";

/** Makes live designs of these files, or new live versions of those that they made before. */
export async function adopt(files: Record<string, string>): Promise<void> {
  const raw = Object.entries(files).map(([file, text]) => rawFile(file, text));
  await importFiles(raw, { adopt: true });
}

export function installing(...slugs: string[]): ShipRequest {
  return { action: "install", designs: slugs.map((slug) => ({ slug })) };
}

export function uninstalling(...slugs: string[]): ShipRequest {
  return { action: "uninstall", slugs };
}

export async function planAt({ name }: Target, request: ShipRequest): Promise<Plan> {
  return must(await planInstall(owner, { target: name, request }));
}

export function applyAt(
  { name }: Target,
  request: ShipRequest,
  ...consentKinds: Consent["kind"][]
): Promise<Result<Plan>> {
  return applyInstall(owner, { target: name, request, consentKinds });
}

export function put(root: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

export function textAt(root: string, file: string): string {
  return fs.readFileSync(path.join(root, file), "utf8");
}

/** Every folder, link and file under `root`, with its mode and bytes. */
export function snapshot(root: string, under = ""): Record<string, string> {
  const entries = fs.readdirSync(path.join(root, under)).flatMap((name) => {
    const [relative, file] = [under + name, path.join(root, under, name)];
    const stats = fs.lstatSync(file);
    if (stats.isSymbolicLink()) return [[relative, `link to ${fs.readlinkSync(file)}`]];
    if (stats.isFile()) return [[relative, `${stats.mode} ${fs.readFileSync(file, "latin1")}`]];
    return [[`${relative}/`, "folder"], ...Object.entries(snapshot(root, `${relative}/`))];
  });
  return Object.fromEntries(entries);
}

export function filesIn(root: string): string[] {
  return Object.keys(snapshot(root))
    .filter((name) => !name.endsWith("/"))
    .sort();
}
