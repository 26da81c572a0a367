import type { ReactNode } from "react";
import { MODELS_PAGE } from "@/lib/models/faults";
import { useMe } from "../account/me";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { useAction } from "../use-action";
import { setRouterMethodAction } from "./actions";
import type { RouterStatus } from "./queries";

const METHODS = [
  {
    method: "lexical",
    label: "Lexical",
    about: "Matches words. It needs no download, and misses work that is put in other words.",
  },
  {
    method: "embedding",
    label: "Embedding",
    about: "Matches meaning as well as words, with a small sentence model that runs here.",
  },
  {
    method: "model",
    label: "Model",
    about:
      "The default model chooses as a host would, in evaluations and when an editor asks on the roster. It is sent descriptions and prompts, and costs tokens.",
  },
] as const;

export function MethodPanel({ status }: { status: RouterStatus }): ReactNode {
  const isOwner = useMe().may("administer");
  const set = useAction(setRouterMethodAction);
  const chosen = set.isPending ? set.variables.method : status.chosen;
  return (
    <Panel title="Method">
      <div className="flex flex-col gap-3 p-3.5">
        <p className="max-w-3xl text-muted">
          One router decides which agent would get a prompt, for scans, evaluations and
          recommendations. Every method is an estimate of a host's choice.{" "}
          {!isOwner && "Only an owner can change this."}
        </p>
        <fieldset aria-label="Routing method" disabled={!isOwner} className="flex flex-col gap-2">
          {METHODS.map(({ method, label, about }) => (
            <label key={method} className="flex items-start gap-2.5">
              <input
                type="radio"
                name="method"
                className="mt-1 shrink-0 accent-accent"
                checked={chosen === method}
                onChange={() => set.mutate({ method })}
              />
              <span>
                <span className="flex items-center gap-2 font-semibold">
                  {label} {status.inUse === method && <Badge tint="good">In use</Badge>}
                </span>
                <span className="text-muted">{about}</span>
              </span>
            </label>
          ))}
        </fieldset>
        {status.asks && (
          <Callout>
            Evaluations ask {status.asks.model}. Overlaps, scans, history and whatever follows your
            typing use the {status.asks.local} method.
          </Callout>
        )}
        {status.chosen === "model" && !status.asks && (
          <Callout tone="warn">
            There is no default model, so the {status.inUse} method is used.{" "}
            <Link href={MODELS_PAGE} className="link">
              Model settings
            </Link>
          </Callout>
        )}
        {status.chosen === "embedding" && status.inUse !== "embedding" && (
          <Callout>Until the sentence model is ready, the lexical method is used.</Callout>
        )}
      </div>
    </Panel>
  );
}
