"use client";

import { useQuery } from "@tanstack/react-query";
import { Store } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Target } from "@/lib/ship/target";
import { plural } from "@/lib/text/plural";
import { changeAddress } from "../ui/address";
import { Button, ButtonLink } from "../ui/button";
import { Callout } from "../ui/callout";
import { EmptyState } from "../ui/page";
import { Sentence } from "../ui/sentence";
import { useDebounced } from "../ui/use-debounced";
import { useStable } from "../ui/use-stable";
import { type Choice, DesignPicker } from "./design-picker";
import { chosenFragment, chosenIn } from "./marketplace-path";
import { MarketplacePreview } from "./marketplace-preview";
import { marketplaceQuery } from "./queries";
import { SettingsFields, useAsked } from "./settings-fields";

interface Props {
  choices: readonly Choice[];
  /** The project folders. */
  targets: readonly Target[];
}

export function MarketplaceBuilder({ choices, targets }: Props): ReactNode {
  const asked = useAsked(targets);
  const [picked, setPicked] = useState<string[] | null>();
  useEffect(() => setPicked(chosenIn(window.location.hash)), []);
  function pick(slugs: string[]): void {
    setPicked(slugs);
    changeAddress({}, { replace: true, fragment: chosenFragment(slugs) });
  }
  const live = choices.map(({ slug }) => slug);
  const chosen = new Set(picked ? live.filter((slug) => picked.includes(slug)) : live);
  const unpublished = picked?.filter((slug) => slug !== "" && !chosen.has(slug)) ?? [];

  const wanted = useStable({
    slugs: [...chosen],
    name: asked.name.trim() || undefined,
    owner: asked.owner.trim() || undefined,
    group: asked.group,
    place: asked.target && { target: asked.target.name },
  });
  const request = useDebounced(wanted, 300);
  const enabled = picked !== undefined && chosen.size > 0 && request === wanted;
  const { data: plan, error, isFetching } = useQuery({ ...marketplaceQuery(request), enabled });
  const earlier = plan?.earlier.filter((slug) => live.includes(slug)) ?? [];
  const isOtherChoice = earlier.length !== chosen.size || earlier.some((slug) => !chosen.has(slug));

  if (choices.length === 0) {
    return (
      <EmptyState
        icon={Store}
        title="Nothing is live yet"
        text="Plugins are made of published agents and teams."
      >
        <ButtonLink href="/agents">See the agents</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <div className="flex flex-col gap-4">
        <SettingsFields targets={targets} asked={asked} settings={plan?.settings} />
        <DesignPicker choices={choices} chosen={chosen} onChange={pick} />
      </div>
      <div aria-busy={isFetching} className="flex min-w-0 flex-col gap-4">
        {unpublished.length > 0 && (
          <Callout tone="warn">Not live, and so left out: {unpublished.join(", ")}.</Callout>
        )}
        {earlier.length > 0 && isOtherChoice && (
          <Callout action={<Button onClick={() => pick(earlier)}>Choose those again</Button>}>
            This folder was last written with {plural(earlier.length, "design")}.
          </Callout>
        )}
        {chosen.size === 0 ? (
          <Callout>Choose at least one design.</Callout>
        ) : error ? (
          <Callout tone="bad">
            <Sentence text={error.message} />
          </Callout>
        ) : plan ? (
          <MarketplacePreview
            plan={plan}
            request={request}
            target={asked.target}
            isStale={isFetching || request !== wanted}
          />
        ) : (
          <Callout>Building the plugins, and reading their skills…</Callout>
        )}
      </div>
    </div>
  );
}
