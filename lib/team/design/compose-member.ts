import anyAscii from "any-ascii";
import { firstFree, slugify } from "@/lib/text/slugify";
import { type Member, makeMember } from "../member";
import { findMember, type Team } from "../team";
import type { RoleType } from "../vocabulary";
import { composeSoul } from "./compose-soul";

export function composeMember(
  team: Team,
  seed: { role: string; description: string; roleType: RoleType },
): Member {
  const id = firstFree(slugify(anyAscii(seed.role)) || "member", (id) => !!findMember(team, id));
  const prompt = `You are the ${seed.role}. ${seed.description}`;
  const member = makeMember({ ...seed, id, prompt, tools: { allow: ["Read"] } });
  return { ...member, soul: composeSoul(team, member) };
}
