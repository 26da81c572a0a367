import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const ROOT = path.join(import.meta.dirname, "../..");

export const BUDGET_KB = 200;

export interface Furnished {
  /** The owner's. */
  cookie: { name: string; value: string };
  /** What stands for each open part of a route. */
  addresses: Record<string, string>;
}

export interface StudioPage {
  route: string;
  address: string;
  /** Why the budget does not hold for it. */
  exemption: "editor" | "graph" | null;
  needsSignIn: boolean;
  /** A selector for what the page draws last, where that may come after the network is quiet. */
  drawn?: string;
}

/** Pages that check what is typed as it is typed, and so need the formats or the schemas. */
const EDITOR =
  /^\/(agents|teams)\/\[slug\](\/(answers|cases|routing|templates|dry-run|summary))?$|\/(new|edit)$|^\/templates\/\[id\]$/;
const GRAPH = /^\/s\/\[team\](\?tab=dry-run)?$|^\/teams\/\[slug\]\/versions\/\[number\]$/;
const OUTSIDE = /^\/(s\/|sign-in|setup|invitation\/)/;

const SHARED = [
  ...["", "?tab=results", "?tab=comments"].map((tab) => `/s/[agent]${tab}`),
  ...["", "?tab=results", "?tab=summary", "?tab=dry-run"].map((tab) => `/s/[team]${tab}`),
];

/** Fills the data folder of a team's studio that has no owner yet. */
export async function furnishStudio(data: string, url: string): Promise<Furnished> {
  const args = ["--import", "tsx", "test/weight/furnish-studio.ts", data, url];
  return JSON.parse((await promisify(execFile)(process.execPath, args, { cwd: ROOT })).stdout);
}

/** Read from `app/`, so that a new page is weighed and put to axe without anyone listing it. */
export function pagesOf({ addresses }: Furnished): StudioPage[] {
  const routes = fs
    .readdirSync(path.join(ROOT, "app"), { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "page.tsx")
    .map((file) => `/${file}`.replaceAll("\\", "/").replace(/\/\(\w+\)|\/page\.tsx/g, "") || "/")
    .flatMap((route) => (route === "/s/[token]" ? SHARED : route))
    .sort();
  return routes.map((route): StudioPage => {
    const address = Object.entries(addresses).reduce(
      (filled, [part, value]) => filled.replace(part, value),
      route,
    );
    const exemption = EDITOR.test(route) ? "editor" : GRAPH.test(route) ? "graph" : null;
    if (address.includes("["))
      throw new Error(`furnish-studio.ts has nothing for ${route} to show.`);
    return { route, address, exemption, needsSignIn: !OUTSIDE.test(route) };
  });
}
