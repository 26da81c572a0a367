import { oneLine } from "@/lib/agent/compose/sentences";
import type { JsonRecord } from "@/lib/formats/json";
import { plural } from "@/lib/text/plural";
import type { MarketplaceFile, Plugin, Settings } from "./marketplace";
import { CATALOG_PATH, pluginFolder } from "./paths";

export function jsonFile(path: string, value: JsonRecord): MarketplaceFile {
  return { path, bytes: new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`) };
}

/** A version is left to each plugin's manifest, so that a release changes only its own folder. */
export function catalogFile(
  { name, owner }: Settings,
  plugins: readonly Plugin[],
): MarketplaceFile {
  return jsonFile(CATALOG_PATH, {
    name,
    owner: { name: owner },
    description: `Agents and teams for Claude Code, from ${owner}.`,
    plugins: plugins.map(({ name, description }) => ({
      name,
      source: `./${pluginFolder(name).slice(0, -1)}`,
      description,
    })),
  });
}

export function readmeFile(
  path: string,
  { name, owner }: Settings,
  plugins: readonly Plugin[],
): MarketplaceFile {
  const example = `${plugins[0]?.name}@${name}`;
  const lines = [
    `# ${name}`,
    "",
    `${plural(plugins.length, "plugin")} for Claude Code, from ${plain(owner)}.`,
    "",
    "## Install",
    "",
    "Run these at the root of a clone. Without one, give the repository's address in place of `./`.",
    "",
    "```sh",
    "claude plugin marketplace add ./",
    `claude plugin install ${example}`,
    "```",
    "",
    "An agent is then called `<plugin>:<agent>`. A team's plugin may make its coordinator the main",
    "agent, so enable one team at a time.",
    "",
    "## Update",
    "",
    "```sh",
    `claude plugin marketplace update ${name}`,
    `claude plugin update ${example}`,
    "```",
    "",
    "## Plugins",
    "",
    "| Install as | What it is |",
    "|---|---|",
    ...plugins.map((plugin) => `| \`${plugin.name}@${name}\` | ${plain(plugin.description)} |`),
    "",
    "Muster writes these files from published designs. Make changes there, and run",
    "`muster marketplace --out .` again.",
    "",
  ];
  return { path, bytes: new TextEncoder().encode(lines.join("\n")) };
}

function plain(text: string): string {
  return oneLine(text).replace(/[\\|<>[\]`*_&]/g, "\\$&");
}
