import type { Capability } from "./capability";
import type { EntryKey } from "./entry";

/** A capability, with where the catalog has it from. */
export interface Listed extends Capability {
  origin: string;
  entry: EntryKey | null;
}

export const skillId = (name: string): string => `skill:${name}`;
export const dataId = (name: string): string => `data:${name}`;
