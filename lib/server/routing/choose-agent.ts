import { z } from "zod";
import type { Fault } from "@/lib/behaviour/fault";
import { hostListing } from "@/lib/routing/host-listing";
import type { RosterAgent } from "@/lib/routing/router";
import { maskSecrets } from "@/lib/rules/mask-secrets";
import { askFor } from "../model/ask-for";
import type { Model } from "../model/model";
import { sha256 } from "../sha256";

export type Choice = { chosen: string | null; fault: null } | { chosen: null; fault: Fault };

const TASK = `You are an assistant that can hand a user's request to one of the specialised agents below.
Hand it over when it matches an agent's description, and heed what a description says that the agent is not for.
If no agent fits, you would do the work yourself, and the answer is null.
The user's message is the request. Do not carry it out: only say which agent gets it.`;
const NOBODY = /^(?:|null|none|nobody|no ?one)$/i;
const MOST_REMEMBERED = 20_000;

/** On `globalThis`, because each of Next's bundles has its own copy of this module. */
const shared: typeof globalThis & { musterChoices?: Map<string, Promise<Choice>> } = globalThis;

/** Which of the agents the model hands the prompt to. A question is paid for once, unless it fails. */
export async function chooseAgent(
  model: Model,
  agents: readonly RosterAgent[],
  prompt: string,
): Promise<Choice> {
  const { masked } = maskSecrets({ listing: hostListing(agents, prompt), prompt });
  const key = sha256(JSON.stringify([model.address, model.label, masked]));
  shared.musterChoices ??= new Map();
  const choices = shared.musterChoices;
  const pending = choices.get(key) ?? ask(model, agents, masked);
  // Set anew, so that the first in the map is the one that has gone unused for longest.
  choices.delete(key);
  choices.set(key, pending);
  const [oldest = ""] = choices.keys();
  if (choices.size > MOST_REMEMBERED) choices.delete(oldest);
  const choice = await pending;
  if (choice.fault) choices.delete(key);
  return choice;
}

async function ask(
  model: Model,
  agents: readonly RosterAgent[],
  { listing, prompt }: { listing: string; prompt: string },
): Promise<Choice> {
  const named = (said: string): RosterAgent | undefined =>
    agents.find(({ name }) => name === said) ??
    agents.find(({ name }) => name.toLowerCase() === said.toLowerCase());
  const agent = z
    .string()
    .trim()
    .refine((said) => named(said) || NOBODY.test(said), "No agent in the list has this name.")
    .nullable()
    .describe("The agent's name as it is listed, or null for none.");
  const system = `${TASK}\n\n${listing}`;
  const { value, fault } = await askFor(model, {
    system,
    input: prompt,
    schema: z.object({ agent }),
  });
  if (fault) return { chosen: null, fault };
  return { chosen: named(value.agent ?? "")?.name ?? null, fault: null };
}
