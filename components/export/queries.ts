import { queryOptions } from "@tanstack/react-query";
import type { Content } from "@/lib/formats/content";
import { PORTABLE_LAUNCH } from "@/lib/ship/formula-config/launch";
import type { OutputOf } from "../door";
import { unwrap } from "../use-action";
import { exportAction } from "./actions";

type Request = Parameters<typeof exportAction>[0];

/** Content that the page holds already is converted here, and the server is not asked. */
export const exportQuery = (request: Request, content?: Content) =>
  queryOptions({
    queryKey: ["export", request, content],
    queryFn: () => (content ? convert(request, content) : unwrap(exportAction(request))),
    gcTime: 0,
  });

async function convert(
  { slugs = [], to, dialect, allowWider = false }: Request,
  content: Content,
): Promise<OutputOf<typeof exportAction>> {
  const { planExport } = await import("@/lib/formats/plan-export");
  const sources = slugs.map((label) => ({ label, content }));
  return {
    ...planExport(sources, to, { dialect, allowWider }),
    missing: [],
    launch: PORTABLE_LAUNCH,
  };
}
