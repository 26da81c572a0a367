import type { ReactNode } from "react";
import { DeadLink } from "@/components/share/page/dead-link";

export default function NoSuchLink(): ReactNode {
  return <DeadLink />;
}
