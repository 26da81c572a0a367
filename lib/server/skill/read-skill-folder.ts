import fs from "node:fs";
import path from "node:path";
import { addressesInCode, addressesInProse } from "@/lib/catalog/find-addresses";
import { namesIn } from "@/lib/catalog/provenance";
import { isRecord, type Json } from "@/lib/formats/json";
import { readFrontmatter } from "@/lib/formats/syntax/frontmatter";
import { filesUnder } from "../disk/files-under";
import { sha256 } from "../sha256";
import { readText } from "./read-text";

const SCRIPT = /\.(?:py|[cm]?[jt]s|sh|bash|zsh|rb|r|pl|php|go|ps1)$/i;
const MOST_SCRIPTS = 200;

export interface SkillContents {
  dataSource: string;
  outputs: string[];
  /** It is a spec as Muster wrote it, and nobody has said that it is done. */
  isSpec: boolean;
  /** The hosts that its SKILL.md and scripts reach. */
  addresses: string[];
  hash: string;
}

const remembered = new Map<string, { stamp: string; contents: SkillContents }>();

/** What a skill declares and what it reaches. Its files are read again only when they change. */
export function readSkillFolder(folder: string): SkillContents {
  const scripts = filesUnder(folder + path.sep).filter((file) => SCRIPT.test(file));
  const files = [path.join(folder, "SKILL.md"), ...scripts.slice(0, MOST_SCRIPTS)];
  const stamp = files.map(stampOf).join("\n");
  const known = remembered.get(folder);
  if (known?.stamp === stamp) return known.contents;

  const texts = files.map(readText).map((text) => (text.ok && text.value) || "");
  const [markdown = "", ...code] = texts;
  const header = new Map(readFrontmatter(markdown)?.entries.map(({ key, value }) => [key, value]));
  const metadata = header.get("metadata");
  const said = (key: string): string =>
    wordsOf(header.get(key) ?? (isRecord(metadata) ? metadata[key] : undefined));
  const contents = {
    dataSource: said("data_source") || said("data-source") || said("data_sources"),
    outputs: namesIn(said("outputs")),
    isSpec: said("status") === "spec",
    addresses: [...new Set([...addressesInProse(markdown), ...code.flatMap(addressesInCode)])],
    hash: sha256(JSON.stringify(texts)),
  };
  remembered.set(folder, { stamp, contents: structuredClone(contents) });
  return contents;
}

function stampOf(file: string): string {
  try {
    const { size, mtimeMs } = fs.statSync(file);
    return `${file} ${size} ${mtimeMs}`;
  } catch {
    return file;
  }
}

/** A name, or a list of names or of maps with a `name`, with commas between. */
function wordsOf(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(wordsOf).join(", ");
  if (isRecord(value)) return wordsOf(value.name ?? Object.keys(value));
  return String(value ?? "").trim();
}
