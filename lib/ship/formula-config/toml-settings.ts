import { parse, stringify } from "smol-toml";
import type { JsonRecord } from "@/lib/formats/json";
import type { EntryPath, SettingsSyntax } from "./settings-syntax";

/** A table goes at the end, where it takes in none of their keys. */
export const tomlSettings: SettingsSyntax = {
  blank: "",
  read(text) {
    try {
      return JSON.parse(JSON.stringify(parse(text)));
    } catch {
      return null;
    }
  },
  add: (text, path, entry) => text + (text && lineEndOf(text)) + tableOf(text, path, entry),
  remove(text, path, entry) {
    const table = tableOf(text, path, entry);
    const at = text.indexOf(table);
    if (at === -1) return text;
    const [before, after] = [text.slice(0, at), text.slice(at + table.length)];
    return after === "" ? before.replace(/\r?\n$/, "") : before + after;
  },
};

function tableOf(text: string, [section, name]: EntryPath, entry: JsonRecord): string {
  return `[${section}.${name}]\n${stringify(entry).trimEnd()}\n`.replaceAll("\n", lineEndOf(text));
}

function lineEndOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
