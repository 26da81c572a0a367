import type { ReactNode } from "react";
import type { Verdict } from "@/lib/release/stage";
import type { VersionRow } from "@/lib/server/version/list-versions";
import { Badge, type Tint } from "../ui/badge";

export const VERDICT_LOOKS: Record<Verdict, { label: string; tint: Tint }> = {
  pass: { label: "Passed on checks", tint: "accent" },
  revise: { label: "Needs revising", tint: "bad" },
  reject: { label: "Rejected", tint: "bad" },
};

export function VersionBadges({ live, released, verdict }: VersionRow): ReactNode {
  const untested = released ? "Adopted, untested" : "Not evaluated";
  const { label, tint } = verdict ? VERDICT_LOOKS[verdict] : { label: untested, tint: undefined };
  return (
    <>
      {live && <Badge tint="good">Live</Badge>}
      <Badge tint={tint}>{label}</Badge>
      {released && !live && <Badge>Was live</Badge>}
    </>
  );
}
