import { z } from "zod";
import { withLf } from "@/lib/formats/syntax/lines";
import { problemOfRemark } from "./thread";

export const remarkSchema = z
  .object({
    body: z.string().trim(),
    suggestion: z.string().transform(withLf).nullable().default(null),
  })
  .superRefine((remark, context) => {
    const problem = problemOfRemark(remark);
    if (problem) context.addIssue(problem);
  });
