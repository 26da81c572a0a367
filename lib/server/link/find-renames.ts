import { summarise } from "@/lib/design/kinds";
import { isSameText } from "@/lib/ship/drift-text";
import type { Tracked } from "./read-tracked";
import type { Definition } from "./scan-folder";

type Likeness = (gone: Tracked, found: Definition) => boolean;

const SAME_TEXT: Likeness = ({ installation }, { files }) =>
  isSameText(installation.files[0]?.text ?? "", files[0].text);

const SAME_NAME: Likeness = ({ draft: { name } }, { content }) =>
  name !== "" && name === summarise(content).name;

/** Pairs definitions that have gone with new ones: by text, then by name where that is certain. */
export function findRenames(
  gone: readonly Tracked[],
  untracked: readonly Definition[],
): Map<Tracked, Definition> {
  const renames = new Map<Tracked, Definition>();
  const free = new Set(untracked);
  for (const isLike of [SAME_TEXT, SAME_NAME]) {
    for (const one of gone.filter((tracked) => !renames.has(tracked))) {
      const [first, second] = [...free].filter(
        (found) =>
          found.content.kind === one.design.kind &&
          found.content.format === one.installation.format &&
          isLike(one, found),
      );
      if (!first || (second && isLike === SAME_NAME)) continue;
      renames.set(one, first);
      free.delete(first);
    }
  }
  return renames;
}
