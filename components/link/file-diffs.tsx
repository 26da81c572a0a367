import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { isSame } from "@/lib/ship/drift-compare";
import type { Target } from "@/lib/ship/target";
import { TextDiff } from "../diff/text-diff";
import { textsQuery } from "./queries";
import { StatusPending } from "./status-pending";

interface Props {
  target: Target;
  slug: string | undefined;
  path: string;
}

/** What each side did to a file since they last agreed. */
export function FileDiffs({ target, slug, path }: Props): ReactNode {
  const { data, error } = useQuery(textsQuery({ target: target.name, slug, path }));
  if (!data) return <StatusPending error={error} />;
  const sides = [
    { title: target.kind === "gateway" ? "On the gateway" : "On disk", text: data.disk },
    { title: "In the studio", text: data.studio },
  ].filter(({ text }) => !isSame(text, data.base));
  if (sides.length === 0) return <p className="text-muted">The text is the same.</p>;
  return sides.map(({ title, text }) => (
    <TextDiff
      key={title}
      title={title}
      before={data.base ?? ""}
      after={text ?? ""}
      labels={["Before", "Now"]}
    />
  ));
}
