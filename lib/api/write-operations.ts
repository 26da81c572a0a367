import { z } from "zod";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import {
  designPath,
  evaluateBodySchema,
  flag,
  importBodySchema,
  jobPath,
  publishBodySchema,
  waitFor,
} from "./inputs";
import type { Operation } from "./operation";
import {
  addedCasesSchema,
  evaluatedSchema,
  importedSchema,
  jobSchema,
  publishedSchema,
} from "./work-shapes";

const WRITE = { method: "POST", scope: "write" } as const;
const ON_DESIGN = { ...WRITE, params: designPath, canBeStale: true } as const;

const caseRow = z.looseObject({}).describe("A case, with the columns of a file of cases as keys.");

export const WRITE_OPERATIONS = {
  importDesigns: {
    ...WRITE,
    path: "/import",
    summary: "Import agents and teams",
    description:
      "Creates or updates drafts, and the same files twice change nothing. A file may have 2 MB, and a request 100 MB and 20,000 files.",
    query: {
      from: z.enum(ANY_FORMAT_IDS).optional().describe("Read as this format, without detecting."),
      adopt: flag("Mark them as already in use. Only the owner may, working alone with no token."),
      wait: waitFor(10),
    },
    upload: {
      "application/json": importBodySchema,
      "application/zip": z.file(),
      "multipart/form-data": z.object({
        files: z.array(z.file()).describe("Definitions or zips. A file's name is its path."),
      }),
    },
    reply: importedSchema,
    startsJob: true,
    refusals: { 422: "Nothing in it can be read as a definition." },
  },
  addCases: {
    ...ON_DESIGN,
    path: "/designs/{slug}/cases",
    summary: "Add cases to the draft",
    description:
      "Trigger cases and behaviour cases, in any file that `muster cases` takes, up to 2 MB. None is ever replaced.",
    upload: {
      "application/json": z.union([z.array(caseRow), z.looseObject({}).describe("An evals.json.")]),
      "application/x-ndjson": z.string(),
      "application/jsonl": z.string(),
      "text/csv": z.string(),
    },
    reply: addedCasesSchema,
    refusals: { 409: "The design is archived.", 422: "It holds no case that can be used." },
  },
  evaluateDesign: {
    ...ON_DESIGN,
    path: "/designs/{slug}/evaluate",
    summary: "Run the gates",
    description:
      "Builds a version first if the draft has changed. Any verdict is a 200. Cases that run on a model are a job.",
    query: { wait: waitFor(10) },
    body: evaluateBodySchema,
    reply: evaluatedSchema,
    startsJob: true,
    refusals: { 404: "There is no such design or version.", 409: "The design is archived." },
  },
  publishDesign: {
    ...ON_DESIGN,
    scope: "publish",
    path: "/designs/{slug}/publish",
    summary: "Make a version live",
    description: "Only if its latest evaluation passed, and it has the approvals that it needs.",
    body: publishBodySchema,
    reply: publishedSchema,
    refusals: {
      404: "There is no such design or version.",
      409: "It has not passed, lacks approvals, has a live agent's name or is archived.",
    },
  },
  cancelJob: {
    ...WRITE,
    path: "/jobs/{id}/cancel",
    summary: "Cancel a job",
    description: "What it has done stays done. A job that is over stays as it is.",
    params: jobPath,
    reply: jobSchema,
    refusals: { 404: "There is no such job." },
  },
} as const satisfies Record<string, Operation>;
