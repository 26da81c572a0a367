import { z } from "zod";
import { ok } from "@/lib/result";
import { type Actor, may, PERMISSIONS, type Permission } from "../actor/actor";
import { defineUseCase, forbidden } from "../use-case";
import { studioMode } from "./studio-mode";

export interface Me extends Pick<Actor, "id" | "name" | "kind"> {
  isTeam: boolean;
  permissions: Permission[];
}

/** Answers guests as well as members, since it tells them of nothing but themselves. */
export const getMe = defineUseCase({
  permission: "enter",
  input: z.object({}),
  async run(actor) {
    if (!may(actor, "read")) return forbidden(actor, "read");
    const { id, name, kind } = actor;
    const permissions = PERMISSIONS.filter((permission) => may(actor, permission));
    return ok<Me>({ id, name, kind, isTeam: studioMode().isTeam, permissions });
  },
});
