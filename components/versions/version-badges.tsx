import type { ReactNode } from "react";
import { groundsOf, type Judgement } from "@/lib/release/judgement";
import type { Verdict } from "@/lib/release/stage";
import type { VersionRow } from "@/lib/server/version/list-versions";
import { Badge, type Tint } from "../ui/badge";

interface Look {
  label: string;
  tint: Tint;
}

export const VERDICT_LOOKS: Record<Verdict, Look> = {
  pass: { label: "Passed", tint: "accent" },
  revise: { label: "Needs revising", tint: "bad" },
  reject: { label: "Rejected", tint: "bad" },
};

/** A pass always says what it rests on. */
export function lookOf(judgement: Judgement): Look {
  const { verdict } = judgement;
  if (verdict === null) return { label: "No verdict", tint: "warn" };
  const look = VERDICT_LOOKS[verdict];
  return verdict === "pass" ? { ...look, label: `Passed on ${groundsOf(judgement)}` } : look;
}

export function VersionBadges({ live, released, judgement }: VersionRow): ReactNode {
  const untested = released ? "Adopted, untested" : "Not evaluated";
  const { label, tint } = judgement ? lookOf(judgement) : { label: untested, tint: undefined };
  return (
    <>
      {live && <Badge tint="good">Live</Badge>}
      <Badge tint={tint}>{label}</Badge>
      {released && !live && <Badge>Was live</Badge>}
    </>
  );
}
