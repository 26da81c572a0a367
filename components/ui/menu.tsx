"use client";

import { Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button";
import type { MenuItem } from "./menu-list";
import { OnDemand, useOnDemand } from "./on-demand";

export type { MenuItem };

const list = new OnDemand(() => import("./menu-list"));

export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }): ReactNode {
  const [opener, setOpener] = useState<HTMLElement | null>(null);
  const loaded = useOnDemand(list, opener !== null);
  return (
    <div className="relative flex shrink-0">
      <Button
        size="icon"
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={opener !== null}
        onClick={({ currentTarget }) => setOpener(opener ? null : currentTarget)}
        onKeyDown={(event) => {
          if (event.key !== "ArrowDown") return;
          event.preventDefault();
          setOpener(event.currentTarget);
        }}
      >
        <Ellipsis />
      </Button>
      {opener && loaded && (
        <loaded.MenuList
          label={label}
          items={items}
          button={opener}
          onClose={() => setOpener(null)}
        />
      )}
    </div>
  );
}
