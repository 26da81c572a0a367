import type { ReactNode } from "react";
import { LEVEL_TITLES, LEVELS, type Resolution } from "@/lib/catalog/template/resolve";
import type { StoredTemplate } from "@/lib/catalog/template/template";
import { Badge } from "../ui/badge";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import type { Library } from "./library";

interface Props {
  title: string;
  resolution: Resolution;
  users: Library["users"];
}

/** The seven levels, with the winner and all that it beat. */
export function ResolutionPanel({ title, resolution, users }: Props): ReactNode {
  const { situation, level: won, winner, beaten } = resolution;
  const inputs = Object.entries({
    agent: situation.agent,
    workflow: situation.workflow,
    step: situation.workflow && situation.step,
    user: users.find(({ id }) => id === situation.user)?.name,
    preference: situation.preference,
    mode: situation.isDebug ? "debug run" : "building a version",
  }).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return (
    <Panel title={title}>
      <ol className="divide-y">
        {LEVELS.map((level, index) => {
          const losers = beaten.filter((contender) => contender.level === level);
          return (
            <li key={level} className="grid gap-x-4 px-3.5 py-1.5 sm:grid-cols-2">
              <span className={level === won ? "font-semibold" : "text-muted"}>
                {index + 1}. {LEVEL_TITLES[level]}
              </span>
              <div className="wrap-anywhere flex flex-col gap-1">
                {level === won && (
                  <p className="flex flex-wrap items-center gap-2">
                    {winner && <TemplateLink {...winner} />} <Badge tint="good">In effect</Badge>
                  </p>
                )}
                {losers.map(({ template, reason }) => (
                  <p key={template.id}>
                    <TemplateLink {...template} />{" "}
                    <span className="text-muted text-xs">{reason}</span>
                  </p>
                ))}
              </div>
            </li>
          );
        })}
      </ol>
      <p className="wrap-anywhere border-t px-3.5 py-2 text-muted text-xs">
        Decided on {inputs.join("; ")}.
      </p>
    </Panel>
  );
}

function TemplateLink({ id, name }: StoredTemplate): ReactNode {
  return (
    <Link href={`/templates/${id}`} className="link">
      {name}
    </Link>
  );
}
