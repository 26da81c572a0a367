import type { Actor } from "@/lib/server/actor/actor";
import { createLink } from "@/lib/server/share/create-link";
import { identifyGuest } from "@/lib/server/share/identify-guest";
import { joinAsGuest } from "@/lib/server/share/join-as-guest";
import { must, owner } from "./studio";

export async function share(input: Parameters<typeof createLink>[1], maker = owner) {
  return must(await createLink(maker, input));
}

export function holderOf({ token }: { token: string }, cookie = ""): Promise<Actor> {
  return identifyGuest(token, new Headers({ cookie }));
}

/** The cookie header of someone who has given this name at the link. */
export async function joinAt(link: { token: string }, name = "Guest"): Promise<string> {
  const { cookie } = must(await joinAsGuest(await holderOf(link), { name }));
  return `theme=dark; ${cookie.name}=${cookie.value}`;
}

export async function guestAt(link: { token: string }, name?: string): Promise<Actor> {
  return holderOf(link, await joinAt(link, name));
}
