import { useMutation } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { TextAreaField } from "../../fields/text-field";
import { Button } from "../../ui/button";
import { toast } from "../../ui/toast";
import type { MemberProps } from "./routing-fields";

const SHAPE = "## Personality\n\n## Working Style\n\n## Principles";

export function SoulField({ team, member }: MemberProps): ReactNode {
  const soul = member.at("soul");
  const auto = useMutation({
    async mutationFn() {
      const { composeSoul } = await import("@/lib/team/design/compose-soul");
      return composeSoul(team.value, member.value);
    },
    onError: (error) => toast.error(error.message),
    onSuccess(written) {
      const before = soul.value;
      soul.set(written);
      if (before === written) toast("This is already the soul that fits the role.");
      else if (before)
        toast("The soul was replaced.", {
          action: { label: "Undo", onClick: () => soul.set(before) },
        });
    },
  });
  return (
    <div className="flex flex-col items-start gap-1.5 *:first:w-full">
      <TextAreaField
        {...soul.field}
        label="Soul"
        hint="How it thinks and talks."
        placeholder={SHAPE}
      />
      <Button size="small" busy={auto.isPending} onClick={() => auto.mutate()}>
        <Sparkles className="size-3.5" /> Auto: write one from the role
      </Button>
    </div>
  );
}
