"use client";

import { ArrowRight } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { Content } from "@/lib/formats/content";
import { Consequences } from "../consequences/consequences";
import { ContentDiff } from "../diff/content-diff";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { Select } from "../ui/select";

/** A version, or null for the draft. */
export type Side = { number: number; content: Content } | null;

const optionOf = (side: Side) => String(side?.number ?? "draft");
const labelOf = (side: Side) => (side ? `Version ${side.number}` : "The draft");

export function Comparison({ from, to }: { from: Side; to: Side }): ReactNode {
  const router = useRouter();
  const { design } = useOpenDesign();
  const draft = useDraft("content");
  const latest = design.latest ?? 0;
  const options = [
    { value: "draft", label: "The draft" },
    ...Array.from({ length: latest }, (_, index) => latest - index).map((number) => ({
      value: String(number),
      label: `Version ${number}${number === design.live ? " (live)" : ""}`,
    })),
  ];
  const go = (left: string, right: string) =>
    router.push(designPath(design, `/compare?from=${left}&to=${right}`));
  return (
    <>
      <div className="flex items-center gap-2">
        <Select
          aria-label="From"
          options={options}
          value={optionOf(from)}
          onChange={(v) => go(v, optionOf(to))}
        />
        <ArrowRight className="text-muted" />
        <Select
          aria-label="To"
          options={options}
          value={optionOf(to)}
          onChange={(v) => go(optionOf(from), v)}
        />
      </div>
      <Consequences
        slug={design.slug}
        version={to?.number ?? null}
        against={from?.number ?? "draft"}
      />
      <ContentDiff
        before={from?.content ?? draft}
        after={to?.content ?? draft}
        labels={[labelOf(from), labelOf(to)]}
      />
    </>
  );
}
