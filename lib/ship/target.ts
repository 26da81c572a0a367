import type { AnyFormatId } from "@/lib/formats/format-id";

export const TARGET_KINDS = ["folder", "home", "gateway"] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

/** Somewhere that an owner lets Muster write. It holds no secret, so a browser may have it. */
export interface Target {
  id: string;
  /** A slug, for URLs and the command line. */
  name: string;
  kind: TargetKind;
  /** A folder's absolute path, or a gateway's WebSocket address. */
  address: string;
  /** The formats that a design is written in here. A gateway's is `openclaw`. */
  hosts: AnyFormatId[];
  /** Whether every definition in the folder is kept in step with a draft. */
  isLinked: boolean;
}

export function targetPath({ name }: Pick<Target, "name">): string {
  return `/targets/${name}`;
}
