import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/page";

export default function NotFound(): ReactNode {
  return (
    <div className="m-auto">
      <h1 className="sr-only">Not found</h1>
      <EmptyState
        icon={SearchX}
        title="There is nothing at this address"
        text="Check it for a slip, or look in the library. Renamed and archived agents keep their addresses."
      >
        <ButtonLink href="/agents">Open the library</ButtonLink>
      </EmptyState>
    </div>
  );
}
