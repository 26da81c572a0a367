import type { Content } from "@/lib/formats/content";

/** A part of a design that can be discussed, whether the files or the sidecar hold it. */
export interface DesignField {
  /** Names things by id and never by position, so that reordering changes no key. */
  key: string;
  label: string;
  value: string;
  /** Worth a row even when it is unchanged and nobody has spoken of it. */
  isMain: boolean;
}

/** Reading the fields takes every format, so the server does it for the browser. */
export type WithFields = Content & { fields: DesignField[] };

/** Those of `after` that say something new. The blank fields of a new member do not. */
export function changedFields(before: WithFields, after: WithFields): Set<DesignField> {
  const said = new Map<string, string[]>();
  for (const { key, value } of before.fields) said.set(key, [...(said.get(key) ?? []), value]);
  return new Set(after.fields.filter(({ key, value }) => !(said.get(key) ?? [""]).includes(value)));
}
