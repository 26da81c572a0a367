import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Target } from "@/lib/ship/target";
import { TextInput } from "../fields/text-field";
import { ShortList } from "../ship/short-list";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog, DialogButtons } from "../ui/dialog";
import { useDebounced } from "../ui/use-debounced";
import { designsQuery } from "./queries";
import { useTicks } from "./use-ticks";

interface Props {
  target: Target;
  installed: readonly string[];
  onPicked: (slugs: string[]) => void;
  onClose: () => void;
}

export function DesignPicker({ target, installed, onPicked, onClose }: Props): ReactNode {
  const [text, setText] = useState("");
  const searched = useDebounced(text.trim(), 150);
  const { data, error } = useQuery(designsQuery(searched));
  const ticks = useTicks();
  const there = new Set(installed);
  const designs = data?.designs.filter(({ slug, live }) => live !== null && !there.has(slug));
  return (
    <Dialog
      wide
      title={`Install to ${target.name}`}
      description="These are live, and not there yet. To try a version in testing, use its design's Ship tab."
      onClose={onClose}
    >
      <TextInput
        type="search"
        aria-label="Search designs"
        placeholder="Search"
        value={text}
        onChange={setText}
      />
      {error && <Callout tone="bad">{error.message}</Callout>}
      {!designs && !error && <p className="text-muted">Loading designs…</p>}
      {designs?.length === 0 && (
        <p className="text-muted">
          {searched ? "Nothing matches." : "There is none. Publish a design, and it appears here."}
        </p>
      )}
      {designs && designs.length > 0 && (
        <div className="overflow-hidden rounded-lg border">
          <label className="flex items-center gap-3 border-b bg-canvas px-3.5 py-2 text-muted text-xs">
            <input {...ticks.box(designs.map(({ slug }) => slug))} />
            Select all {designs.length}
          </label>
          <ShortList
            label="Designs"
            items={designs}
            first={50}
            className="max-h-[40dvh] divide-y overflow-y-auto"
          >
            {({ slug, kind, live, description }) => (
              <li key={slug}>
                <label className="flex items-center gap-3 px-3.5 py-2 hover:bg-canvas">
                  <input {...ticks.box([slug])} aria-label={slug} />
                  <span className="max-w-[60%] shrink-0 truncate font-medium">{slug}</span>
                  <span className="min-w-0 flex-1 truncate text-muted">{description}</span>
                  {kind === "team" && <Badge>Team</Badge>}
                  <span className="text-muted text-xs">v{live}</span>
                </label>
              </li>
            )}
          </ShortList>
        </div>
      )}
      <DialogButtons>
        <Button
          tone="primary"
          disabled={ticks.ticked.size === 0}
          onClick={() => onPicked([...ticks.ticked])}
        >
          See the plan{ticks.ticked.size > 1 && ` for ${ticks.ticked.size}`}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
