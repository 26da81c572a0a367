import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { STAGES } from "@/lib/release/stage";
import { designPageSchema, designSchema, exportSchema, versionPageSchema } from "./design-shapes";
import {
  designPath,
  editionPath,
  exportQuery,
  flag,
  jobPath,
  pageQuery,
  versionPath,
  waitFor,
} from "./inputs";
import type { Operation } from "./operation";
import { callerSchema, evaluationSchema, jobSchema } from "./work-shapes";

const READ = { method: "GET", scope: "read" } as const;

const EXPORT = {
  ...READ,
  params: editionPath,
  query: exportQuery,
  refusals: {
    404: "There is no such design, version or file, or nothing is live.",
    409: "The format would widen an agent's access, and `allowWider` is not set.",
    422: "It cannot be written in this format.",
  },
} as const;

export const READ_OPERATIONS = {
  listDesigns: {
    ...READ,
    path: "/designs",
    summary: "List designs",
    description: "In the order of their slugs. A design that is added shifts no later page.",
    query: {
      query: z.string().max(500).optional().describe("Words to search for, as in the library."),
      kind: z.enum(DESIGN_KINDS).optional().describe("Only agents, or only teams."),
      stage: z.enum(STAGES).optional().describe("Only those at this stage."),
      tag: z.string().min(1).optional().describe("Only those whose draft has this tag."),
      archived: flag("List the archived designs instead."),
      ...pageQuery,
    },
    reply: designPageSchema,
    isPaged: true,
  },
  getDesign: {
    ...READ,
    path: "/designs/{slug}",
    summary: "Read where a design stands",
    description: "Its `ETag` is the one that writes take as `If-Match`.",
    params: designPath,
    reply: designSchema,
  },
  listVersions: {
    ...READ,
    path: "/designs/{slug}/versions",
    summary: "List a design's versions",
    description: "Newest first, each with its verdict and its approvals.",
    params: designPath,
    query: pageQuery,
    reply: versionPageSchema,
    isPaged: true,
  },
  getVersion: {
    ...EXPORT,
    path: "/designs/{slug}/versions/{version}",
    summary: "Read a version in any format",
    description: "Its files, and whatever the format cannot express.",
    reply: exportSchema,
  },
  getVersionFile: {
    ...EXPORT,
    path: "/designs/{slug}/versions/{version}/raw",
    summary: "Download one file of a version",
    description: "The file's own bytes. The header `Muster-Losses` counts the losses.",
    query: {
      ...exportQuery,
      path: z.string().optional().describe("Which file. A team of several files needs it."),
    },
    reply: "text/plain",
  },
  getVersionZip: {
    ...EXPORT,
    path: "/designs/{slug}/versions/{version}/zip",
    summary: "Download a version as a zip",
    description: "Laid out as a project's root. The header `Muster-Losses` counts the losses.",
    reply: "application/zip",
  },
  getEvaluation: {
    ...READ,
    path: "/designs/{slug}/versions/{version}/evaluation",
    summary: "Read a version's latest evaluation",
    description: "Its verdict, its evidence and each gate's findings.",
    params: versionPath,
    reply: evaluationSchema,
    refusals: { 404: "There is no such design or version, or it has not been evaluated." },
  },
  getJob: {
    ...READ,
    path: "/jobs/{id}",
    summary: "Read a job",
    description: "Its progress, and its outcomes once it is over.",
    params: jobPath,
    query: { wait: waitFor(0) },
    reply: jobSchema,
    refusals: { 404: "There is no such job." },
  },
  getCaller: {
    ...READ,
    path: "/me",
    summary: "Check a token",
    description: "Whom the studio takes the caller for, and what they may do.",
    reply: callerSchema,
  },
  getOpenApi: {
    ...READ,
    path: "/openapi.json",
    summary: "Read the OpenAPI document",
    description: "This API in OpenAPI 3.1, for generating a client.",
    reply: z.looseObject({ openapi: z.string() }),
  },
} as const satisfies Record<string, Operation>;
