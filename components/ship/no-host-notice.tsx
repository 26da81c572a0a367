import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Plan } from "@/lib/ship/plan";
import { runsNowhere } from "@/lib/ship/plan-summary";
import { useMe } from "../account/me";
import { LazyTargetDialog } from "../targets/lazy-target-dialog";
import { targetsQuery } from "../targets/queries";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";

export function NoHostNotice({ plan }: { plan: Plan }): ReactNode {
  const mayChoose = useMe().may("administer");
  const [isChoosing, setChoosing] = useState(false);
  const { data: targets } = useQuery({ ...targetsQuery, enabled: isChoosing });
  const saved = targets?.find(({ id }) => id === plan.target.id);
  const close = () => setChoosing(false);
  if (!runsNowhere(plan)) return null;
  return (
    <>
      <Callout
        tone="warn"
        action={mayChoose && <Button onClick={() => setChoosing(true)}>Choose hosts</Button>}
      >
        This writes only Muster's own format, which no host runs, because the target names no host.
        {!mayChoose && " An owner can choose one in its settings."}
      </Callout>
      {isChoosing && saved && <LazyTargetDialog saved={saved} onSaved={close} onClose={close} />}
    </>
  );
}
