import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { selectTags } from "../database/design-queries";
import { whileUnchanged } from "../database/while-unchanged";
import { defineUseCase } from "../use-case";

const MOST_LISTED = 200;

const tags = whileUnchanged(() => selectTags(db(), MOST_LISTED));

/** The commonest tags, in alphabetical order. */
export const listTags = defineUseCase({
  permission: "read",
  input: z.object({}),
  run: async () => ok((await tags()).toSorted()),
});
