import type { ReactNode } from "react";
import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { tellingLosses } from "@/lib/formats/studio-only";
import type { Plan } from "@/lib/ship/plan";
import { changesNothing, countFiles, filesOf } from "@/lib/ship/plan-summary";
import { plural } from "@/lib/text/plural";
import { Badge } from "../ui/badge";
import { Callout } from "../ui/callout";

export function PlanSummary({ plan }: { plan: Plan }): ReactNode {
  const designs = plan.designs.filter(({ refused }) => !refused);
  if (designs.length === 0) return null;
  if (designs.length === plan.designs.length && changesNothing(plan)) {
    return <Callout tone="good">The target has all of this already. Nothing would change.</Callout>;
  }
  const hosts = designs.flatMap((design) => design.hosts);
  const formats = [...new Set(hosts.map(({ format }) => FORMAT_LABELS[format]))];
  const losses = tellingLosses(hosts.flatMap((host) => host.losses)).length;
  const skills = plan.skills.filter(({ state }) => state === "install").length;
  const testing = designs.filter(({ isTesting }) => isTesting).length;
  const files = countFiles([...designs.flatMap(filesOf), ...plan.shared]) || "No file to change";
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <p className="font-medium">
        {files}
        {formats.length > 0 && `, for ${new Intl.ListFormat("en-GB").format(formats)}`}.
      </p>
      {losses > 0 && <Badge tint="warn">{plural(losses, "loss", "losses")}</Badge>}
      {skills > 0 && <Badge tint="accent">{plural(skills, "skill")} to install</Badge>}
      {testing > 0 && plan.designs.length > 1 && <Badge tint="warn">{testing} in testing</Badge>}
    </div>
  );
}
