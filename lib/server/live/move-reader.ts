import { z } from "zod";
import { whereSchema } from "@/lib/live/where";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { feed } from "./feed";

/** Tells the others where someone is. This is never stored, and a seat that is gone is no fault. */
export const moveReader = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), seat: z.string(), where: whereSchema }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  async run(actor, { slug, seat, where }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const room = feed().rooms.get(design.value.id);
    const reader = [...(room?.readers ?? [])].find((other) => other.seat === seat);
    if (room && reader?.actor.id === actor.id) {
      reader.person.where = where;
      room.havePeopleChanged = true;
      feed().wake();
    }
    return ok(null);
  },
});
