import { type ComponentProps, useState } from "react";

interface Ticks {
  ticked: ReadonlySet<string>;
  /** The properties of a checkbox that stands for all of these. */
  box: (keys: readonly string[]) => ComponentProps<"input">;
}

export function useTicks(): Ticks {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  return {
    ticked,
    box: (keys) => ({
      type: "checkbox",
      className: "shrink-0",
      checked: keys.length > 0 && keys.every((key) => ticked.has(key)),
      onChange({ target }) {
        const others = [...ticked].filter((key) => !keys.includes(key));
        setTicked(new Set(target.checked ? [...others, ...keys] : others));
      },
    }),
  };
}
