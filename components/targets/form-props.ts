import type { ListedTarget } from "@/lib/server/target/list-targets";
import type { Target } from "@/lib/ship/target";

export interface TargetFormProps {
  saved?: ListedTarget;
  /** The words on the button that saves. */
  submit: string;
  onSaved: (target: Target) => void;
}
