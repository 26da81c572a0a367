"use client";

import { Sparkles } from "lucide-react";
import { type ReactNode, use } from "react";
import type { Finding } from "@/lib/rules/finding";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { AssistContext } from "./assist-context";
import type { Wish } from "./desk";

const LABELS = {
  sharpen: "Sharpen the description",
  rewrite: "Rewrite a section",
  cases: "Suggest cases",
  draft: "Draft with the model",
};
const TEXT_FIELD = /^(?:members\.(\d+)\.)?(?:prompt|description)$/;
/** No rewording mends these. A secret is never sent, so the model could not find it. */
const NOT_FOR_A_MODEL = /^(?:secret|unquoted-|description-misread)/;

interface Props {
  kinds: readonly (keyof typeof LABELS)[];
  member?: number;
}

export function AssistButtons({ kinds, member }: Props): ReactNode {
  const assist = use(AssistContext);
  if (!assist) return null;
  // It has its height from the start, so that the form does not jump once the model is known.
  return (
    <div className="flex min-h-6 flex-wrap items-center gap-2">
      {assist.model === null && (
        <p className="text-muted text-xs">
          With a model, Muster can help to write this.{" "}
          <Link href="/settings/models" className="link">
            Model settings
          </Link>
        </p>
      )}
      {kinds.map((kind) => (
        <AskButton key={kind} wish={{ kind, member }} label={LABELS[kind]} />
      ))}
    </div>
  );
}

/** Beside a finding on a prompt or a description, unless a safe fix already mends it. */
export function MendButton({ finding }: { finding: Partial<Finding> }): ReactNode {
  const match = TEXT_FIELD.exec(finding.field ?? "");
  if (!match || !isWhole(finding) || finding.fix?.safe || NOT_FOR_A_MODEL.test(finding.rule)) {
    return null;
  }
  const member = match[1] === undefined ? undefined : Number(match[1]);
  return <AskButton wish={{ kind: "mend", finding, member }} label="Mend with the model" />;
}

/** A form also has notes of its own, which no rule made. */
function isWhole(finding: Partial<Finding>): finding is Finding {
  return finding.rule !== undefined && finding.start !== undefined;
}

function AskButton({ wish, label }: { wish: Wish; label: string }): ReactNode {
  const assist = use(AssistContext);
  if (!assist?.model) return null;
  return (
    <Button size="small" onClick={() => assist.ask(wish)}>
      <Sparkles className="size-3" /> {label}
    </Button>
  );
}
