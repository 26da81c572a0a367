import type { ReactNode } from "react";
import { designPath } from "@/lib/design/design-kind";
import type { RuntimeAgent } from "@/lib/server/design/find-runtime-agents";
import { plural } from "@/lib/text/plural";
import { StageBadge } from "../design/stage-badge";
import { CapabilityLine } from "../gaps/capability-line";
import { describeTools } from "../preview/describe-tools";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import type { Existing } from "./use-existing";

interface Props {
  existing: Existing;
  /** The blueprint that the answers started from. */
  started: string | null;
  onBlueprint: (id: string) => void;
}

const ROW = "flex items-center gap-3";
const PLACES_SHOWN = 3;

/** The catalog, and the three layers of agents, each apart. */
export function WhatExists({ existing, started, onBlueprint }: Props): ReactNode {
  const { capabilities, blueprints, runtime, assets } = existing;
  if ([capabilities, blueprints, runtime, assets].every(({ length }) => length === 0)) {
    return (
      <p className="text-muted text-xs">
        Nothing like it is in the catalog, the blueprints, the live agents or the other designs.
      </p>
    );
  }
  return (
    <Panel title="What exists like it">
      <div className="divide-y">
        <Layer title="Capabilities" hint="In the catalog">
          {capabilities.map((capability) => (
            <li key={capability.id}>
              <CapabilityLine capability={capability}>{capability.description}</CapabilityLine>
            </li>
          ))}
        </Layer>
        <Layer title="Blueprints" hint="Built-in starting points">
          {blueprints.map(({ id, title, job }) => (
            <li key={id} className={ROW}>
              <p className="min-w-0 flex-1">
                <span className="font-medium">{title}</span>
                <span className="block text-muted text-xs">{job}</span>
              </p>
              {id === started ? (
                <Badge>Started from</Badge>
              ) : (
                <Button size="small" onClick={() => onBlueprint(id)}>
                  Start from it
                </Button>
              )}
            </li>
          ))}
        </Layer>
        <Layer title="Runtime agents" hint="Live, or installed at a target">
          {runtime.map((agent) => (
            <RuntimeRow key={agent.slug} {...agent} />
          ))}
        </Layer>
        <Layer title="Workshop assets" hint="Designs and their versions">
          {assets.map((design) => (
            <li key={design.slug}>
              <Heading name={design.slug} href={designPath(design)}>
                <StageBadge stage={design.stage} />
                <span className="text-muted text-xs">
                  {design.kind === "team" && "A team, "}
                  {plural(design.latest ?? 0, "version")}
                  {design.templates.length > 0 && `; built with ${design.templates.join(", ")}`}
                  {design.shared.length > 0 && `; shares ${design.shared.slice(0, 4).join(", ")}`}
                </span>
              </Heading>
              <p className="truncate text-muted text-xs">{design.description}</p>
            </li>
          ))}
        </Layer>
      </div>
    </Panel>
  );
}

function Layer(props: { title: string; hint: string; children: ReactNode[] }): ReactNode {
  const { title, hint, children } = props;
  return (
    <section aria-label={title} className="flex flex-col gap-1.5 px-3.5 py-2">
      <div className="flex items-baseline gap-x-2 text-xs">
        <h3 className="shrink-0 font-semibold">{title}</h3>
        <span className="mr-auto text-muted">{hint}</span>
        {children.length === 0 && <span className="text-muted">None</span>}
      </div>
      {children.length > 0 && <ul className="flex flex-col gap-2">{children}</ul>}
    </section>
  );
}

function Heading(props: { name: string; href: string; children: ReactNode }): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-x-2">
      <Link href={props.href} className="link wrap-anywhere font-medium">
        {props.name}
      </Link>
      {props.children}
    </p>
  );
}

function RuntimeRow({ slug, live, isResidue, installed }: RuntimeAgent): ReactNode {
  const places = installed.map(({ target, version, ...held }) => ({
    where: `At ${target}, ${version === null ? "the draft" : `version ${version}`}`,
    ...held,
  }));
  if (live && places.length === 0) places.push({ where: "Not installed at any target", ...live });
  return (
    <li>
      <Heading
        name={slug}
        href={designPath({ kind: "agent", slug }, live ? `/versions/${live.version}` : "/ship")}
      >
        {isResidue && <Badge tint="warn">Residue: archived, and still installed</Badge>}
        {!isResidue && !live && <Badge>Installed, and not live</Badge>}
        {live && (
          <Badge tint={live.isAdopted ? "neutral" : "good"}>
            {live.isAdopted ? "Adopted, untested" : `Version ${live.version} is live`}
          </Badge>
        )}
      </Heading>
      {places.slice(0, PLACES_SHOWN).map(({ where, tools, bound }) => (
        <p key={where} className="wrap-anywhere line-clamp-2 text-muted text-xs">
          {where}. {bound.length > 0 && `Bound: ${bound.join(", ")}. `}
          Tools: {describeTools(tools.allow, tools.deny)}
        </p>
      ))}
      {places.length > PLACES_SHOWN && (
        <p className="text-muted text-xs">
          And {plural(places.length - PLACES_SHOWN, "more target")}.
        </p>
      )}
    </li>
  );
}
