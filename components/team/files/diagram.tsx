import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTheme } from "next-themes";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { CodeText } from "../../ui/code-block";

/** Mermaid's source, drawn. Mermaid is large, and loads only once there is something to draw. */
export function Diagram({ source }: { source: string }): ReactNode {
  const { resolvedTheme } = useTheme();
  const [isEnlarged, setEnlarged] = useState(false);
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
  const width = Number(/viewBox="\S+ \S+ ([\d.]+)/.exec(svg)?.[1]) || undefined;
  return (
    <figure aria-label="Diagram" className="mt-3 flex flex-col rounded-md border">
      <div tabIndex={isEnlarged ? 0 : undefined} className="overflow-x-auto p-3">
        <div
          style={{ width: isEnlarged ? width : undefined }}
          className="mx-auto [&>svg]:mx-auto [&>svg]:h-auto [&>svg]:max-w-full"
          // biome-ignore lint/security/noDangerouslySetInnerHtml: Mermaid sanitises it, and draws labels as text
          dangerouslySetInnerHTML={{ __html: svg }}
        />
      </div>
      <Button
        size="small"
        tone="quiet"
        className="m-1 self-end"
        onClick={() => setEnlarged(!isEnlarged)}
      >
        {isEnlarged ? "Fit to the page" : "Show at full size"}
      </Button>
    </figure>
  );
}
