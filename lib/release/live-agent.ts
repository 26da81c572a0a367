import type { OtherAgent } from "@/lib/rules/check";

/** A live design that has the subject's name, as the rules want to hear of it. */
export function liveAgent(name: string, slug: string): OtherAgent {
  return { name, description: "", label: `the live agent ${slug}` };
}
