import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { versionOfDraft } from "../version/find-version";
import { findAuthors, findEditors } from "./find-authors";
import { openReviewOf } from "./find-review";
import { findReviewers } from "./find-reviewers";

/** Who else could be asked to review a design: its open review's version, or else its draft. */
export const listCandidates = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string() }),
  async run(actor, { slug }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const review = await openReviewOf(db(), design.value.id);
    const version = review?.version ?? (await versionOfDraft(db(), design.value));
    const authors = version
      ? await findAuthors(db(), version)
      : await findEditors(db(), design.value.id);
    const others = (await findReviewers(db())).filter(
      ({ id }) => id !== actor.id && !review?.reviewerIds.includes(id),
    );
    return ok(others.map((person) => ({ ...person, isAuthor: authors.has(person.id) })));
  },
});
