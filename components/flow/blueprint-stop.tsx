import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";

interface Props {
  title: string;
  onStart: () => void;
  onKeep: () => void;
}

export function BlueprintStop({ title, onStart, onKeep }: Props): ReactNode {
  const choices = (
    <div className="flex gap-2">
      <Button onClick={onStart}>Start from it</Button>
      <Button onClick={onKeep}>Keep mine</Button>
    </div>
  );
  return (
    <Callout tone="warn" action={choices}>
      The blueprint “{title}” already covers this role. Choose before you confirm.
    </Callout>
  );
}
