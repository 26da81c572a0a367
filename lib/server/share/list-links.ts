import { z } from "zod";
import type { LinkAccess } from "@/lib/people/roles";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { linkAddress } from "./link-address";
import { LINK_LIFE, type LinkState, stateOf } from "./link-state";

export interface LinkRow {
  id: string;
  state: LinkState;
  /** Null unless it is open. */
  address: string | null;
  version: number | null;
  access: LinkAccess;
  creator: string;
  createdAt: Date;
  expiresAt: Date | null;
  /** The names that were given at it. Those who only read give none. */
  guests: string[];
}

/** A design's links, newest first. Only for those who could make them, since an address is a key. */
export const listLinks = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string() }),
  async run(_actor, { slug }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const links = await db().shareLink.findMany({
      where: { designId: design.value.id },
      orderBy: { createdAt: "desc" },
      include: {
        design: LINK_LIFE.design,
        creator: LINK_LIFE.creator,
        guests: { select: { actor: { select: { name: true } } } },
      },
    });
    return ok(
      links.map((link): LinkRow => {
        const { id, token, version, access, createdAt, expiresAt } = link;
        const state = stateOf(link);
        return {
          id,
          state,
          address: state === "open" ? linkAddress(token) : null,
          version,
          access,
          creator: link.creator.name,
          createdAt,
          expiresAt,
          guests: link.guests.map(({ actor }) => actor.name),
        };
      }),
    );
  },
});
