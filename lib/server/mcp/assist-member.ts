import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { findByEmail } from "../member/find-by-email";
import { assist } from "./mcp-actor";

/** Makes this process's saves those of the member who signs in with this address. */
export async function assistMember(email: string): Promise<Result<void>> {
  const member = await findByEmail(db(), email);
  return member.ok ? ok(assist(member.value)) : member;
}
