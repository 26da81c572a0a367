import { returnPath } from "@/lib/people/return-path";

/** What a gap asks to have made, as the address of the page that makes it says. */
export interface ToolRequest {
  name: string;
  outputs: string[];
  purpose: string;
  /** A path in this studio. */
  back: string | null;
}

export function readToolRequest(query: { get(name: string): string | null }): ToolRequest {
  const back = query.get("back");
  const path = returnPath(back);
  const outputs = (query.get("outputs") ?? "").split(/[,，]/).map((name) => name.trim());
  return {
    name: (query.get("name") ?? "").trim().slice(0, 100),
    outputs: [...new Set(outputs.filter(Boolean))].slice(0, 50),
    purpose: (query.get("for") ?? "").trim().slice(0, 800),
    back: path === "/" && back !== "/" ? null : path,
  };
}

/** Where to go once the capability is made. */
export function pathAfter({ back }: Pick<ToolRequest, "back">, id: string): string {
  if (back === null) return capabilityPath(id);
  const [path, ...rest] = back.split("?");
  const query = new URLSearchParams(rest.join("?"));
  query.set("made", id);
  return `${path}?${query}`;
}

export function capabilityPath(id: string): string {
  return `/catalog?${new URLSearchParams({ open: id })}`;
}
