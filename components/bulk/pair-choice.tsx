import type { ReactNode } from "react";
import type { Resolution, WeighedPair } from "@/lib/routing/map/resolution";
import { formatScore, SEVERE } from "../roster/score";
import { Badge } from "../ui/badge";
import { Select } from "../ui/select";
import { Sentence } from "../ui/sentence";

interface Props extends WeighedPair {
  chosen: Resolution;
  /** All that the dialog's choices archive. */
  archived: readonly string[];
  onChange: (chosen: Resolution) => void;
}

const idOf = (one: Resolution): string => ("slug" in one ? `${one.action} ${one.slug}` : "");

export function PairChoice({ score, sides, chosen, archived, onChange }: Props): ReactNode {
  const [a, b] = sides;
  const title = `${a.name} and ${b.name}`;
  const choices: (Resolution & { label: string })[] = [
    { action: "leave", label: "Leave as it is" },
    ...sides
      .filter(({ topic }) => topic !== "")
      .map(({ slug, name }) => ({ action: "clause", slug, label: `Narrow ${name}` }) as const),
    ...sides.map(
      ({ slug, name }) => ({ action: "archive", slug, label: `Archive ${name}` }) as const,
    ),
  ];
  const gone = sides.find(({ slug }) => archived.includes(slug));
  const isSettled = gone !== undefined && chosen.action !== "archive";

  return (
    <li aria-label={title} className="flex flex-col gap-2 px-3.5 py-2.5">
      <div className="flex flex-wrap items-center gap-2">
        <Badge tint={score >= SEVERE ? "bad" : "warn"}>{formatScore(score)}</Badge>
        <h3 className="wrap-anywhere min-w-0 flex-1 basis-48 font-medium">{title}</h3>
        {isSettled ? (
          <span className="wrap-anywhere text-muted text-xs">Settled: {gone.name} goes.</span>
        ) : (
          <Select
            aria-label={`What to do about ${title}`}
            className="w-full sm:w-64"
            value={idOf(chosen)}
            options={choices.map((one) => ({ value: idOf(one), label: one.label }))}
            onChange={(id) => onChange(choices.find((one) => idOf(one) === id) ?? chosen)}
          />
        )}
      </div>
      {!isSettled && (
        <div className="grid gap-x-5 gap-y-2 text-xs sm:grid-cols-2">
          {sides.map((side) => (
            <div key={side.slug} className="wrap-anywhere flex min-w-0 flex-col gap-1">
              <p
                dir="auto"
                className={`line-clamp-3 text-muted ${side === gone ? "line-through" : ""}`}
              >
                <span className="font-medium">{side.name}:</span> {side.description}
              </p>
              {chosen.action === "clause" && chosen.slug === side.slug && (
                <>
                  <p dir="auto" className="rounded bg-good/10 px-1.5 py-1">
                    + DO NOT TRIGGER for: {side.topic} ({(side === a ? b : a).name})
                  </p>
                  {side.harms.map((harm) => (
                    <p key={harm} className="text-warn">
                      <Sentence text={harm} />
                    </p>
                  ))}
                </>
              )}
            </div>
          ))}
        </div>
      )}
      {!isSettled && chosen.action === "leave" && <WhyLeft sides={sides} />}
    </li>
  );
}

function WhyLeft({ sides }: Pick<WeighedPair, "sides">): ReactNode {
  const narrowed = sides.find(({ hasClause }) => hasClause);
  const isHarmful = sides.every(({ topic, harms }) => topic === "" || harms.length > 0);
  if (!narrowed && !isHarmful) return null;
  const cause = sides.some(({ topic }) => topic !== "")
    ? "A clause would do harm."
    : "Muster finds no phrase that only one of them claims.";
  return (
    <p className="text-muted text-xs">
      {narrowed
        ? `${narrowed.name} has a clause for this pair already.`
        : `${cause} They may do one job: archive one, or reword them.`}
    </p>
  );
}
