import { usePathname } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { designPath } from "@/lib/design/design-kind";
import { readTeam } from "@/lib/formats/team/team-content";
import { runScenarios } from "@/lib/team/dry-run/run-scenarios";
import { plural } from "@/lib/text/plural";
import { useOpenDesign } from "../editor/draft-provider";
import { useContent } from "../editor/use-content";
import { linkPath } from "../live/call-route";
import { Callout } from "../ui/callout";
import { Link } from "../ui/link";
import { useDebounced } from "../ui/use-debounced";

const TYPING_PAUSE_MS = 300;

interface Props {
  className?: string;
  onFollow?: () => void;
}

/** An edit can keep every rule and still alter a route that someone confirmed. */
export function ChangedRoutes({ className, onFollow }: Props): ReactNode {
  const { design } = useOpenDesign();
  const shared = linkPath(usePathname());
  const content = useDebounced(useContent("team"), TYPING_PAUSE_MS);
  const changed = useMemo(() => {
    const { team, failure } = readTeam(content);
    if (failure) return 0;
    const confirmed = team.scenarios.filter(({ expected }) => expected);
    return runScenarios(team, confirmed).results.filter(({ passed }) => !passed).length;
  }, [content]);
  if (changed === 0) return null;
  return (
    <div className={className}>
      <Callout tone="warn">
        <Link
          href={shared ? `${shared}?tab=dry-run` : designPath(design, "/dry-run")}
          className="link"
          onClick={onFollow}
        >
          {plural(changed, "confirmed route has", "confirmed routes have")} changed
        </Link>
        . That stops the release until the change is accepted or undone.
      </Callout>
    </div>
  );
}
