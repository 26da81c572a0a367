import { type ComponentProps, useState } from "react";

export interface Unticked {
  isTicked: (key: string) => boolean;
  /** The properties of a checkbox that stands for all of these. */
  box: (keys: readonly string[]) => ComponentProps<"input">;
}

/** For a list in which everything starts ticked, whenever it arrives. */
export function useUnticked(): Unticked {
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const isTicked = (key: string): boolean => !unticked.has(key);
  return {
    isTicked,
    box: (keys) => ({
      type: "checkbox",
      checked: keys.every(isTicked),
      onChange({ target }) {
        const next = new Set(unticked);
        for (const key of keys) next[target.checked ? "delete" : "add"](key);
        setUnticked(next);
      },
    }),
  };
}
