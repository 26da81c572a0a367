import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTheme } from "next-themes";
import type { ReactNode } from "react";
import { Callout } from "../../ui/callout";
import { CodeText } from "../../ui/code-block";

/** Mermaid's source, drawn. Mermaid is large, and loads only once there is something to draw. */
export function Diagram({ source }: { source: string }): ReactNode {
  const { resolvedTheme } = useTheme();
  const { data: svg, error } = useQuery({
    queryKey: ["diagram", source, resolvedTheme],
    queryFn: async () => (await import("./draw-diagram")).drawDiagram(source),
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 10_000,
    retry: false,
    networkMode: "always",
  });
  if (error) {
    return (
      <Callout tone="warn">
        This diagram cannot be drawn. {error.message.split("\n")[0]}
        <CodeText text={source} />
      </Callout>
    );
  }
  if (!svg) return <p className="py-8 text-center text-muted">Drawing…</p>;
  return (
    <figure
      aria-label="Diagram"
      className="mt-3 rounded-md border p-3 [&>svg]:mx-auto"
      // biome-ignore lint/security/noDangerouslySetInnerHtml: Mermaid sanitises it, and draws labels as text
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
