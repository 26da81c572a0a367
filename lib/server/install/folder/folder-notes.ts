import { FORMAT_LABELS } from "@/lib/formats/format-id";
import { errorNotes } from "@/lib/ship/error-notes";
import { hostNotes } from "@/lib/ship/host-notes";
import { legionNotes } from "@/lib/ship/legion-notes";
import type { Target } from "@/lib/ship/target";
import { movedSettingsNotes } from "./moved-settings";
import type { PlannedDesign } from "./plan-design";

const MAX_NAMED = 3;

export function folderNotes(target: Target, planned: readonly PlannedDesign[]): string[] {
  const designs = planned.filter(({ refused }) => refused === null);
  const layouts = designs.map(({ layout }) => layout);
  const formats = new Set(layouts.flatMap(({ hosts }) => [...hosts.keys()]));
  const skipped = new Set(layouts.flatMap((layout) => layout.skipped));
  const released = designs.flatMap(({ steps }) => steps.filter(({ isReleased }) => isReleased));
  const about = (change: string, sentence: string): string[] => {
    const paths = released
      .filter(({ shown }) => shown.change === change && shown.before !== null)
      .map(({ shown }) => shown.path);
    return paths.length > 0 ? [`${sentence}: ${listed(paths)}.`] : [];
  };
  return [
    ...layouts.flatMap(({ shipment: { wanted }, hosts }) =>
      wanted ? errorNotes(wanted.content, hosts.get(wanted.content.format)) : [],
    ),
    ...[...skipped].map((host) => `${FORMAT_LABELS[host]} takes only teams, so agents skip it.`),
    ...[...formats].flatMap((format) => {
      const placed = layouts.flatMap(({ hosts }) => hosts.get(format) ?? []);
      const isHome = target.kind === "home";
      return [
        ...(isHome ? movedSettingsNotes(target.address, format) : []),
        ...(format === "legion" ? legionNotes(placed) : []),
        ...hostNotes(format, placed, isHome),
      ];
    }),
    ...about("left", "What has been changed on disk stays, and is no longer Muster's"),
    ...about("unchanged", "What was there before Muster stays"),
    ...about("update", "What Muster replaced comes back"),
  ];
}

function listed(paths: readonly string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  const named = paths.slice(0, MAX_NAMED).map((path) => `\`${path}\``);
  return named.join(", ") + more;
}
