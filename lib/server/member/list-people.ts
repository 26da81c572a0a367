import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

/** The present members, to ask for a review or to mention. It gives no addresses. */
export const listPeople = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run() {
    const people = await db().actor.findMany({
      where: { kind: "person", removedAt: null },
      select: { id: true, name: true, role: true },
    });
    return ok(people.sort((a, b) => a.name.localeCompare(b.name)));
  },
});
