import { z } from "zod";
import type { Behaviour } from "@/lib/behaviour/results/standing";
import type { Capability } from "@/lib/catalog/capability";
import type { Content } from "@/lib/formats/content";
import type { Consequence } from "@/lib/review/consequences/consequence";
import type { RouterDown, RoutingReport } from "@/lib/routing/gates/report";
import type { OtherAgent } from "@/lib/rules/check";
import { SEVERITIES } from "@/lib/rules/finding";
import type { RuleSettings } from "@/lib/rules/settings";
import type { PinnedAgent } from "@/lib/team/pinned";
import type { Verdict } from "./stage";

export const gateResultSchema = z.object({
  gate: z.string(),
  title: z.string(),
  required: z.boolean(),
  status: z.enum(["pass", "fail", "blocked", "not_applicable"]),
  /** A hard rule was broken, so the version is rejected rather than sent back. */
  breach: z.boolean(),
  summary: z.string(),
  /** The page on which to read more, or to mend it. One with no leading slash is the design's. */
  link: z.object({ label: z.string(), href: z.string() }).optional(),
  findings: z.array(
    z.object({
      rule: z.string(),
      severity: z.enum(SEVERITIES),
      message: z.string(),
      remedy: z.string(),
      /** Left out where it is about no line. */
      line: z.number().optional(),
      file: z.string().optional(),
    }),
  ),
});
export type GateResult = z.infer<typeof gateResultSchema>;

/** What an evaluation judged, so that it can be told apart from the present. */
export const judgedSchema = z.object({
  versionHash: z.string(),
  rosterFingerprint: z.string(),
  ruleSettings: z.record(z.string(), z.string()),
  router: z.string().nullable(),
  model: z.string().nullable(),
  /** Canned results stood in for a tool in some case. */
  canned: z.boolean().optional(),
});
export type Judged = z.infer<typeof judgedSchema>;

export interface GateSubject<Kind extends Content = Content> {
  content: Kind;
  /** The live agents that it could be mistaken for. */
  others: readonly OtherAgent[];
  /** The versions that it pins, as far as this studio has them. */
  pinned: readonly PinnedAgent[];
  settings: RuleSettings;
  /** Where its behaviour cases stand. Left out, none has been run and no policy asks for them. */
  behaviour?: Behaviour;
  /** The capabilities that it names. Left out, there are only the host's tools. */
  catalog?: readonly Capability[];
  /** What an agent would do to the roster. */
  routing?: RoutingReport | RouterDown;
}

/** From the live version, or from nothing, to the one that would replace it. */
export interface Change<Kind extends Content = Content> {
  before: GateSubject<Kind> | null;
  after: GateSubject<Kind>;
}

export interface Gate<Kind extends Content> {
  run(subject: GateSubject<Kind>): GateResult | GateResult[];
  /** The lines that it adds to what a reviewer is told a change will do. */
  compare(change: Change<Kind>): Consequence[];
}

/** A required gate that could not run says nothing about the version, so there is no verdict. */
export function decide(results: readonly GateResult[]): Verdict | null {
  if (results.some(({ breach }) => breach)) return "reject";
  const required = results.filter((result) => result.required);
  if (required.some(({ status }) => status === "blocked")) return null;
  return required.some(({ status }) => status === "fail") ? "revise" : "pass";
}
