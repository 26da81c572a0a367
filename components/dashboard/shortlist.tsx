import Link from "next/link";
import type { ReactNode } from "react";
import type { DesignHeading } from "@/lib/server/design/get-design";
import { ColorDot } from "../design/color-dot";
import { Panel, PanelNote } from "../ui/panel";

type Row = Omit<DesignHeading, "archived" | "sourcePath">;

interface Props {
  title: string;
  href: string;
  total: number;
  designs: readonly Row[];
  empty: string;
  trailing: (design: Row) => ReactNode;
}

export function Shortlist({ title, href, total, designs, empty, trailing }: Props): ReactNode {
  const more = total > designs.length && (
    <Link href={href} className="link">
      See all {total.toLocaleString("en")}
    </Link>
  );
  return (
    <Panel title={title} aside={more}>
      {designs.length === 0 && <PanelNote>{empty}</PanelNote>}
      <ul className="divide-y">
        {designs.map((design) => (
          <li key={design.id} className="flex items-center gap-3 px-3.5 py-2">
            <ColorDot color={design.color} />
            <Link href={`/agents/${design.slug}`} className="group min-w-0 flex-1">
              <span className="block truncate font-medium group-hover:underline">
                {design.slug}
              </span>
              <span className="block truncate text-muted text-xs">{design.description}</span>
            </Link>
            {trailing(design)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
