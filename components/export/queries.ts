import { queryOptions } from "@tanstack/react-query";
import type { Content } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Dialect } from "@/lib/formats/team/team-format";
import type { Edition } from "@/lib/server/export/export-designs";
import { PORTABLE_LAUNCH } from "@/lib/ship/formula-config/launch";
import type { OutputOf } from "../door";
import { unwrap } from "../use-action";
import { exportAction, exportOwnFormatsAction } from "./actions";

/** A format, or for each design the one that it is kept in. */
export type Destination = AnyFormatId | "own";

interface Request {
  slugs: string[];
  to: Destination;
  dialect: Dialect | undefined;
  edition: Edition;
}

export const exportQuery = (request: Request, content?: Content) =>
  queryOptions({
    queryKey: ["export", request, content],
    queryFn: () => plan(request, content),
    gcTime: 0,
  });

/**
 * Everything is planned, and the dialog holds back what widens until that is accepted. Content
 * that the page holds already is converted here, and the server is not asked.
 */
async function plan(
  { slugs, to, dialect, edition }: Request,
  content?: Content,
): Promise<OutputOf<typeof exportOwnFormatsAction>> {
  const allowWider = true;
  if (to === "own") {
    const which = edition === "draft" ? edition : "live";
    return unwrap(exportOwnFormatsAction({ slugs, edition: which, allowWider }));
  }
  if (!content) {
    const { items, ...rest } = await unwrap(
      exportAction({ slugs, to, dialect, edition, allowWider }),
    );
    return { parts: [{ to, items }], ...rest };
  }
  const { planExport } = await import("@/lib/formats/plan-export");
  const sources = slugs.map((label) => ({ label, content }));
  const { items } = planExport(sources, to, { dialect, allowWider });
  return { parts: [{ to, items }], missing: [], launch: PORTABLE_LAUNCH };
}
