"use client";

import type { ReactNode } from "react";
import { MODELS_PAGE } from "@/lib/models/faults";
import { REAL_TEST_LABELS, REAL_TEST_POLICIES } from "@/lib/models/real-test-policy";
import type { getRealTestPolicy } from "@/lib/server/settings/get-real-test-policy";
import { useMe } from "../account/me";
import type { OutputOf } from "../door";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { Facts } from "../ui/facts";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { Select } from "../ui/select";
import { useAction } from "../use-action";
import { setRealTestPolicyAction } from "./actions";

const OPTIONS = REAL_TEST_POLICIES.map((value) => ({ value, label: REAL_TEST_LABELS[value] }));

const TERMS = [
  [
    "When required",
    "A version needs at least one behaviour case. A test that cannot run gives no verdict, so the version cannot be published.",
  ],
  [
    "Otherwise",
    "Cases that cannot run are shown as not run, and a version can pass on its checks alone.",
  ],
  ["What counts", "A run on the default model, or real output that a person brings from the host."],
] as const;

export function RealTestForm({
  policy,
  isRequired,
  model,
}: OutputOf<typeof getRealTestPolicy>): ReactNode {
  const { may } = useMe();
  const set = useAction(setRealTestPolicyAction);
  return (
    <Panel
      title="Real-data test"
      aside={
        <Badge tint={isRequired ? "accent" : "neutral"}>
          {isRequired ? "Required now" : "Not required now"}
        </Badge>
      }
    >
      <div className="flex flex-col gap-3 border-b p-3.5">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="min-w-0 flex-1 basis-64">
            <label htmlFor="real-test" className="block font-semibold">
              Require a real-data test
            </label>
            <span className="wrap-anywhere text-muted">
              {model ? "The default model is " : "There is no "}
              <Link href={MODELS_PAGE} className="link">
                {model ?? "default model"}
              </Link>
              . {!may("administer") && "Only an owner can change this."}
            </span>
          </p>
          <Select
            id="real-test"
            className="w-64 shrink-0"
            disabled={!may("administer")}
            value={set.isPending ? set.variables.policy : policy}
            options={OPTIONS}
            onChange={(chosen) => set.mutate({ policy: chosen })}
          />
        </div>
        {isRequired && !model && (
          <Callout tone="warn">
            With no model, a version can pass only on output recorded on the host.
          </Callout>
        )}
      </div>
      <div className="p-3.5">
        <Facts facts={TERMS} />
      </div>
    </Panel>
  );
}
