import type { ReactNode } from "react";
import { groupSkills } from "@/lib/ship/group-skills";
import type { MarketplacePlan } from "@/lib/ship/marketplace/marketplace";
import { pluginFolder } from "@/lib/ship/marketplace/paths";
import type { FileChange, SkillStep } from "@/lib/ship/plan";
import { plural } from "@/lib/text/plural";
import { LossList } from "../export/loss-list";
import { Disclosure } from "../ship/disclosure";
import { FileChanges } from "../ship/file-changes";
import { ShortList } from "../ship/short-list";
import { Badge, type Tint } from "../ui/badge";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";

type PlannedPlugin = MarketplacePlan["plugins"][number];

const SKILL_STATES: Record<SkillStep["state"], readonly [Tint, string]> = {
  install: ["good", "Bundled"],
  present: ["warn", "Kept"],
  missing: ["warn", "Not bundled"],
  conflict: ["bad", "Conflict"],
};

export function PluginList({ plan: { plugins, files } }: { plan: MarketplacePlan }): ReactNode {
  const byFolder = new Map(
    plugins.map(({ name }): [string, FileChange[]] => [pluginFolder(name), []]),
  );
  const others: FileChange[] = [];
  for (const file of files) {
    (byFolder.get(pluginFolder(file.path.split("/")[1] ?? "")) ?? others).push(file);
  }
  return (
    <>
      <Panel title="Plugins" aside={plugins.length}>
        <ShortList label="Plugins" items={plugins} first={12} className="divide-y">
          {(plugin) => (
            <PluginRow
              key={plugin.name}
              plugin={plugin}
              files={byFolder.get(pluginFolder(plugin.name)) ?? []}
            />
          )}
        </ShortList>
      </Panel>
      <Panel title="Other files">
        <div className="px-3.5 py-2">
          <FileChanges label="Other files" files={others} />
        </div>
      </Panel>
    </>
  );
}

function PluginRow({ plugin, files }: { plugin: PlannedPlugin; files: FileChange[] }): ReactNode {
  const { name, version, description, designs, skills, losses } = plugin;
  const lacking = skills.filter(({ state }) => state === "missing" || state === "conflict").length;
  const isAll = (change: FileChange["change"]) => files.every((file) => file.change === change);
  return (
    <li>
      <Disclosure
        className="px-3.5 py-2"
        summary={
          <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
            <span className="wrap-anywhere font-medium">{name}</span>
            <span className="mr-auto text-muted text-xs tabular-nums">{version}</span>
            {losses.length > 0 && (
              <span className="text-muted text-xs">{plural(losses.length, "loss", "losses")}</span>
            )}
            {lacking > 0 && <Badge tint="warn">Lacks {plural(lacking, "skill")}</Badge>}
            {isAll("create") ? (
              <Badge tint="good">New</Badge>
            ) : isAll("unchanged") ? (
              <Badge>Unchanged</Badge>
            ) : (
              <Badge tint="accent">Changed</Badge>
            )}
          </span>
        }
      >
        <div className="flex flex-col gap-3 px-3.5 pt-1.5 pb-3 sm:pl-9">
          <p className="wrap-anywhere text-muted">{description}</p>
          {groupSkills(skills).map((skill) => (
            <SkillLine key={skill.name} {...skill} />
          ))}
          <LossList
            losses={losses.map((loss) =>
              designs.length > 1 ? { ...loss, message: `${loss.slug}: ${loss.message}` } : loss,
            )}
          />
          <FileChanges label={`Files of ${name}`} files={files} />
        </div>
      </Disclosure>
    </li>
  );
}

function SkillLine({ name, source, state, message }: SkillStep): ReactNode {
  return (
    <p className="flex gap-2 text-xs/5">
      <span className="flex w-24 shrink-0 items-start">
        <Badge tint={SKILL_STATES[state][0]}>{SKILL_STATES[state][1]}</Badge>
      </span>
      <span className="wrap-anywhere min-w-0">
        <span className="font-medium">{name}</span> <span className="text-muted">{source}</span>
        <span className="block">{message && <Sentence text={message} />}</span>
      </span>
    </p>
  );
}
