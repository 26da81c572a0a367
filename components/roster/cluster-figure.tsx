import { clsx } from "clsx";
import { Toolbar } from "radix-ui";
import type { ReactNode } from "react";
import { boxWidthAmong, NODE_BOX } from "@/lib/routing/map/node-box";
import type { MapCluster, MapNode } from "@/lib/server/roster/get-roster-map";
import { plural } from "@/lib/text/plural";
import { formatScore, SEVERE } from "./score";
import { choosing, useRosterView } from "./use-roster-view";

/** Where a name with no spaces or hyphens may wrap. */
const WORD_BREAK = /(?<=_)|(?<=\p{Ll})(?=\p{Lu})/gu;

interface Props {
  cluster: MapCluster;
  /** The slugs of the chosen agent and its partners, or null while none is chosen. */
  involved: ReadonlySet<string> | null;
}

interface Edge {
  a: MapNode;
  b: MapNode;
  score: number;
}

/** Each agent is a button that names its partners, so the lines are for the eye and mouse alone. */
export function ClusterFigure({ cluster, involved }: Props): ReactNode {
  const { theme, height, nodes } = cluster;
  const title = theme.join(" · ") || "Alike in meaning";
  const edges = cluster.edges.flatMap(([from, to, score]) => {
    const [a, b] = [nodes[from], nodes[to]];
    return a && b ? { a, b, score } : [];
  });
  return (
    <figure className="mb-2 break-inside-avoid rounded-md bg-canvas">
      <figcaption className="flex justify-between gap-3 px-2.5 pt-2 text-muted text-xs">
        <span className="truncate font-medium text-ink">{title}</span>
        <span className="shrink-0">{plural(nodes.length, "agent")}</span>
      </figcaption>
      <Toolbar.Root
        orientation="vertical"
        aria-label={title}
        className="relative"
        style={{ height }}
      >
        <svg aria-hidden className="absolute inset-0 size-full">
          {edges.toReversed().map((edge) => (
            <Line
              key={`${edge.a.slug} ${edge.b.slug}`}
              edge={edge}
              isChoosing={involved !== null}
            />
          ))}
        </svg>
        {nodes.map((node) => (
          <Dot
            key={node.slug}
            node={node}
            width={boxWidthAmong(nodes.length)}
            edges={edges.filter(({ a, b }) => a === node || b === node)}
            isInvolved={involved?.has(node.slug) ?? null}
          />
        ))}
      </Toolbar.Root>
    </figure>
  );
}

function Line({
  edge: { a, b, score },
  isChoosing,
}: {
  edge: Edge;
  isChoosing: boolean;
}): ReactNode {
  const [view, show] = useRosterView();
  const isChosen = [view.agent, view.with].every((slug) => ["", a.slug, b.slug].includes(slug));
  const ends = { x1: `${a.x}%`, y1: a.y, x2: `${b.x}%`, y2: b.y };
  const resting = score >= SEVERE ? "stroke-bad/70" : "stroke-warn/60";
  const chosen = isChosen ? "stroke-accent" : "stroke-edge";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the list of pairs does the same by keyboard
    <g className="group cursor-pointer" onClick={() => show(choosing(a.slug, b.slug))}>
      <title>{`${a.name} and ${b.name}: ${formatScore(score)}`}</title>
      <line {...ends} strokeWidth={12} className="stroke-transparent" />
      <line
        {...ends}
        strokeWidth={1 + 5 * score ** 2}
        className={clsx("group-hover:stroke-accent", isChoosing ? chosen : resting)}
      />
    </g>
  );
}

interface DotProps {
  node: MapNode;
  width: number;
  edges: readonly Edge[];
  isInvolved: boolean | null;
}

function Dot({ node, width, edges, isInvolved }: DotProps): ReactNode {
  const [view, show] = useRosterView();
  const { name, slug, x, y, isLabelAbove, partners } = node;
  const isChosen = view.agent === slug;
  const elsewhere = partners - edges.length;
  const named = edges.map(
    ({ a, b, score }) => `${(a === node ? b : a).name} ${formatScore(score)}`,
  );
  const said = elsewhere > 0 ? [...named, `${elsewhere} in other clusters`] : named;
  return (
    <Toolbar.Button
      aria-pressed={isChosen}
      aria-label={`${name} overlaps ${said.join(", ")}`}
      title={name}
      onClick={() => show(choosing(isChosen ? "" : slug))}
      className={clsx(
        "group pointer-events-none absolute flex -translate-x-1/2 items-center rounded *:pointer-events-auto",
        isLabelAbove ? "flex-col-reverse" : "flex-col",
      )}
      style={{
        left: `${x}%`,
        top: y - NODE_BOX.dot / 2 - (isLabelAbove ? NODE_BOX.label : 0),
        width,
        height: NODE_BOX.dot + NODE_BOX.label,
      }}
    >
      <span className="grid size-5 shrink-0 place-items-center">
        <span
          className={clsx(
            "rounded-full ring-2 ring-canvas group-hover:bg-accent",
            isChosen ? "size-3.5" : "size-2.5",
            elsewhere > 0 && "outline outline-muted outline-offset-2",
            isInvolved === null ? "bg-ink" : isInvolved ? "bg-accent" : "bg-edge",
          )}
        />
      </span>
      <span
        className={clsx(
          "wrap-anywhere line-clamp-2 rounded-sm bg-canvas/85 px-0.5 text-[0.6875rem]/3.5",
          isInvolved === false && "text-muted",
          isInvolved && "font-semibold text-accent",
        )}
      >
        {name.replace(WORD_BREAK, "\u200b")}
      </span>
    </Toolbar.Button>
  );
}
