import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

export const getAccount = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run({ id, name, role }) {
    const user = await db().user.findUnique({ where: { id } });
    return user
      ? ok({ name, role, email: user.email })
      : fail("not_found", "You have no account.", "Working alone, you need none.");
  },
});
