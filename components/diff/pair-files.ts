import type { Content } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";

export interface FilePair {
  title: string;
  old: SourceFile | undefined;
  current: SourceFile | undefined;
}

/** Files are compared by their paths, and the definitions whatever they are called. */
export function pairFiles(before: Content, after: Content): FilePair[] {
  const olds = new Map(before.files.map((file) => [file.path, file]));
  const [[oldFirst], [newFirst]] = [before.files, after.files];
  const isRenamed =
    !olds.has(newFirst.path) && !after.files.some(({ path }) => path === oldFirst.path);
  const pairs = after.files.map((current) => {
    const old = current === newFirst && isRenamed ? oldFirst : olds.get(current.path);
    if (old) olds.delete(old.path);
    return pair(old, current);
  });
  return [...pairs, ...Array.from(olds.values(), (old) => pair(old, undefined))];
}

function pair(old: SourceFile | undefined, current: SourceFile | undefined): FilePair {
  const title = [...new Set([old?.path, current?.path])].filter(Boolean).join(" → ");
  return { title, old, current };
}
