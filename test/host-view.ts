import { expect } from "vitest";
import type { FormatId } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import type { HostView } from "@/lib/hosts/host-view";
import { seeAsHost } from "@/lib/hosts/see-as-host";

export function withFrontmatter(...lines: string[]): string {
  return ["---", ...lines, "---", "", "You check the tide tables.", ""].join("\n");
}

/** A function that shows a text to one format's host. */
export function viewerFor(format: FormatId, path: string) {
  return (text: string, file: Partial<SourceFile> = {}): HostView | null =>
    seeAsHost(format, { path, text, encoding: "utf-8", ...file });
}

export function refusal(words: string): HostView {
  return { loads: false, reason: expect.stringContaining(words) };
}

export function noteAbout(words: string): { notes: string[] } {
  return { notes: expect.arrayContaining([expect.stringContaining(words)]) };
}
