import { studioMode } from "../account/studio-mode";

/** With no public URL it is only a path, which the browser completes with where it found the studio. */
export function linkAddress(token: string): string {
  return `${studioMode().publicUrl ?? ""}/s/${token}`;
}
