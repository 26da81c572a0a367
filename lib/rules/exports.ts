import { convertContent } from "@/lib/formats/convert";
import type { Written } from "@/lib/formats/format";
import type { FormatId } from "@/lib/formats/format-id";
import type { Subject } from "./rule";

export type Export = Written & { to: FormatId };

const exportsBySubject = new WeakMap<Subject, Export[]>();

/** The agent as it would be written for each profile other than its own format. */
export function exportsOf(subject: Subject): Export[] {
  const exports =
    exportsBySubject.get(subject) ??
    [...new Set(subject.profiles)]
      .filter((to) => to !== subject.format.id)
      .map((to) => ({ ...convertContent(subject.content, to), to }));
  exportsBySubject.set(subject, exports);
  return exports;
}
