import type { ReactNode } from "react";
import type { RouterMethod } from "@/lib/routing/router";
import { Link } from "../ui/link";

const NOTES: Record<RouterMethod, string> = {
  lexical: "Lexical method: an estimate of a host's choice, from shared words.",
  embedding: "Embedding method: an estimate of a host's choice, from meaning and shared words.",
  model: "Model method: a language model chose as a host would. A host's own may differ.",
};

interface Props {
  method: RouterMethod;
  /** The model that evaluations ask, where they do not go by this estimate. */
  decider?: string | null;
}

export function MethodNote({ method, decider }: Props): ReactNode {
  return (
    <p className="text-muted text-xs">
      {NOTES[method]} {decider && `An evaluation asks ${decider}, which may choose otherwise. `}
      <Link href="/settings/routing" className="link">
        Routing settings
      </Link>
    </p>
  );
}
