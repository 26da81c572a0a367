import { type Zippable, zipSync } from "fflate";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";

/** Files that pass one limit, and the words by which a refusal must name it. */
export interface Excess {
  name: string;
  kind: "text" | "archive";
  says: RegExp;
  files(): RawFile[];
}

const MB = 2 ** 20;
const NESTING = /64 levels/;
const DEEP_LIST = "[".repeat(50_000) + "]".repeat(50_000);
const SMALL = new TextEncoder().encode("tide");

function text(name: string, says: RegExp, path: string, write: () => string): Excess {
  return { name, kind: "text", says, files: () => [{ path, bytes: Buffer.from(write()) }] };
}

function archives(name: string, says: RegExp, pack: () => Uint8Array[]): Excess {
  let packed: Uint8Array[] | undefined;
  function files(): RawFile[] {
    packed ??= pack();
    return packed.map((bytes, at) => ({ path: `part-${at}.zip`, bytes }));
  }
  return { name, kind: "archive", says, files };
}

function agent(keys: string, prompt = "You read tide tables."): string {
  return `---\nname: tides\ndescription: Plans sailings.\n${keys}\n---\n\n${prompt}\n`;
}

function team(members: number, more = ""): string {
  const agents = Array.from({ length: members }, (_, at) => `  - id: m${at}\n    role: Clerk\n`);
  return `team:\n  name: quay\n  communication_pattern: mesh\n${more}agents:\n${agents.join("")}`;
}

/** Nine levels of nine aliases each: 387 million words. */
const LAUGHS = Array.from(
  { length: 9 },
  (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`).join(", ")}]\n`,
).reduce((all, line) => all + line, "l0: &l0 ha\n");

function empties(count: number, folder: string): Uint8Array {
  const entries: Zippable = {};
  for (let at = 0; at < count; at++) entries[`${folder}/${at}`] = new Uint8Array();
  return zipSync(entries, { level: 0 });
}

/** An archive of one entry whose directory gives this size, whatever the true one. */
function declaring(size: number, bytes: Uint8Array): Uint8Array {
  const archive = zipSync({ "a.bin": bytes });
  const view = new DataView(archive.buffer);
  view.setUint32(view.getUint32(archive.length - 6, true) + 24, size, true);
  return archive;
}

const AGENT = ".claude/agents/tides.md";

export const EXCESSES: Excess[] = [
  text("a file over 2 MB", /2 MB/, AGENT, () => agent("", "a".repeat(LIMITS.fileBytes))),
  text("deep frontmatter", NESTING, AGENT, () => agent(`hooks: ${DEEP_LIST}`)),
  text("aliases in frontmatter", /100 aliases/, AGENT, () => agent(LAUGHS)),
  text("a million quotation marks", /200,000/, AGENT, () =>
    agent(`hooks: ${'[""'.padEnd(MB, '"')}`),
  ),
  text("deep TOML", NESTING, ".codex/agents/tides.toml", () => {
    return `name = "tides"\ndescription = "Plans."\ndeveloper_instructions = "Read."\na = ${DEEP_LIST}\n`;
  }),
  text("a deep team", NESTING, "team-config.yaml", () => team(2, `notes: ${DEEP_LIST}\n`)),
  text("aliases in a team", /100 aliases/, "team-config.yaml", () => team(2, LAUGHS)),
  text("201 members", /limit is 200/, "team-config.yaml", () => team(201)),
  archives("an archive over 100 MB", /100 MB/, () => [declaring(101 * MB, SMALL)]),
  archives("an archive that lies", /100 MB/, () => [declaring(10, new Uint8Array(4 * MB))]),
  archives("archives over 100 MB together", /Together.*100 MB/, () => [
    zipSync({ "b.bin": new Uint8Array(2 * MB) }),
    declaring(99 * MB, SMALL),
  ]),
  archives("20,001 entries", /20,000/, () => [empties(20_001, "a")]),
  archives("20,001 entries together", /Together.*20,000/, () => [
    empties(2, "a"),
    empties(19_999, "b"),
  ]),
  archives("an entry with `..`", /`\.\.`/, () => [zipSync({ "../a.md": SMALL })]),
  archives("an absolute entry", /absolute path/, () => [zipSync({ "/a.md": SMALL })]),
  archives("a link", /is a link/, () => [
    zipSync({ "a.md": [SMALL, { os: 3, attrs: 0o120777 << 16 }] }),
  ]),
];
