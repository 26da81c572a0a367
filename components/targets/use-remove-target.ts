import { useRouter } from "next/navigation";
import type { Target } from "@/lib/ship/target";
import { toast } from "../ui/toast";
import { useAction } from "../use-action";
import { setTargetRemovedAction } from "./actions";

/** Removing asks no question first, because its toast offers to undo it. */
export function useRemoveTarget(): (target: Target) => void {
  const router = useRouter();
  const restore = useAction(setTargetRemovedAction, {
    onDone: ({ name }) => toast.success(`Restored the target ${name}.`),
  });
  const remove = useAction(setTargetRemovedAction, {
    onDone({ id, name }) {
      router.push("/targets");
      toast(`Removed the target ${name}. What was installed there stays.`, {
        action: { label: "Undo", onClick: () => restore.mutate({ id, isRemoved: false }) },
        duration: 12_000,
      });
    },
  });
  return ({ id }) => remove.mutate({ id, isRemoved: true });
}
