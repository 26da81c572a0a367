import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { Content, Override } from "@/lib/formats/content";
import { pinSchema } from "@/lib/team/member";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { readDraft, readRevision } from "../draft/read-draft";
import { sha256 } from "../sha256";

/** Found by its spelling, since a draft that does not parse must not give its pins away either. */
const PIN_IN_TEXT =
  /(\blibrary["']?\s{0,9}:(?:[\s{,]|&\w{1,80}(?!\w)|#.{0,200}$|["']?version["']?: *\d{1,10}(?!\d)){0,200}["']?slug["']?\s{0,9}:\s{0,80}["']?)([^\s"',}]+)/gm;

/**
 * What an actor may see of a design's content. A team's pins name other designs, so a guest gets a
 * stand-in for each name, on the same line. Only the design's id, which no guest has, leads to it.
 * An agent's edits to its neighbours are left out.
 */
export function veiledFor({ link }: Pick<Actor, "link">, content: Content): Content {
  if (!link) return content;
  if (content.kind === "agent") return changeContent(content, { boundaryEdits: [] });
  return renamePins(content, (slug) => standIn(link.designId, slug));
}

/** Puts back into what a guest has edited what they were not shown, so that their save loses none. */
export async function unveilerFor(
  db: Db,
  { link }: Pick<Actor, "link">,
  baseRevision: number,
): Promise<(edited: Content) => Content> {
  if (!link) return (edited) => edited;
  const design = { id: link.designId };
  const slugs = new Map<string, string>();
  const [base, present] = [
    await readRevision(db, design, baseRevision),
    await readDraft(db, design),
  ];
  const { content: shown } = base ?? present;
  if (shown.kind === "agent") {
    const { boundaryEdits } = readContent(shown).agent;
    return (edited) =>
      edited.kind === "agent" ? changeContent(edited, { boundaryEdits }) : edited;
  }
  for (const draft of [base, present]) {
    if (!draft) continue;
    renamePins(draft.content, (slug) => {
      slugs.set(standIn(design.id, slug), slug);
      return slug;
    });
  }
  return (edited) => renamePins(edited, (name) => slugs.get(name) ?? name);
}

function standIn(designId: string, slug: string): string {
  return `library-agent-${sha256(`${designId} ${slug}`).slice(0, 10)}`;
}

function renamePins(content: Content, rename: (slug: string) => string): Content {
  if (content.kind !== "team") return content;
  const [definition, ...rest] = content.files;
  // Only Muster's own format writes pins. The others leave them to the sidecar.
  const text =
    content.format === "muster"
      ? definition.text.replace(PIN_IN_TEXT, (_, key, slug) => key + rename(slug))
      : definition.text;
  const inPin = (value: Override["value"]) => {
    const pin = pinSchema.safeParse(value).data;
    return pin ? { ...pin, slug: rename(pin.slug) } : value;
  };
  const overrides = content.sidecar.overrides?.map((override) =>
    override.id.endsWith("/library")
      ? { ...override, value: inPin(override.value), over: inPin(override.over) }
      : override,
  );
  return {
    ...content,
    files: [{ ...definition, text }, ...rest],
    sidecar: overrides ? { overrides } : {},
  };
}
