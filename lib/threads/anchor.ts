import { z } from "zod";
import { plural } from "@/lib/text/plural";
import { FINGERPRINT_LENGTH } from "./fingerprint";
import { THREAD_LIMITS } from "./limits";

const { chosenLines, fileLines, quoteCharacters } = THREAD_LIMITS;
const name = z.string().min(1).max(2_000);

/** Lines count from 1, and both ends belong to the range. */
const lineRangeSchema = z.object({ from: z.int().min(1), to: z.int().min(1) });
export type LineRange = z.infer<typeof lineRangeSchema>;

const linesAnchorSchema = z
  .object({
    kind: z.literal("lines"),
    path: name,
    /** The definition is the same file under any name. */
    isDefinition: z.boolean(),
    /** Chosen on the old side of a diff, among the lines that a change takes out. */
    isRemoved: z.boolean(),
    from: z.int().min(1),
    quote: z.array(z.string()).min(1),
    /** The section or list item that the lines stood in, which tells them from their twins. */
    block: lineRangeSchema.nullable(),
    /** Of every line of the file as it was, so that it can be compared without being kept. */
    fingerprints: z.string().regex(/^[0-9a-z]*$/),
  })
  .refine(
    ({ quote }) => quote.length <= chosenLines && quote.join("\n").length <= quoteCharacters,
    `A thread is on at most ${plural(chosenLines, "line")} and ${plural(quoteCharacters, "character")}.`,
  )
  .refine(
    ({ fingerprints }) => fingerprints.length <= fileLines * FINGERPRINT_LENGTH,
    `A file of more than ${plural(fileLines, "line")} takes no threads on its lines.`,
  )
  .refine(({ from, quote, block, fingerprints }) => {
    const [to, last] = [from + quote.length - 1, fingerprints.length / FINGERPRINT_LENGTH];
    return to <= last && (!block || (block.from < from && to <= block.to && block.to <= last));
  }, "The lines lie outside their file.");
export type LinesAnchor = z.infer<typeof linesAnchorSchema>;

const fieldAnchorSchema = z.object({
  kind: z.literal("field"),
  key: name,
  label: name,
  /** The start of its value. */
  quote: z.string().max(quoteCharacters),
  fingerprint: z.string().length(FINGERPRINT_LENGTH),
  /** Others had the same key, as two handoffs to one member do, so only its value tells it apart. */
  hasTwins: z.boolean(),
});
export type FieldAnchor = z.infer<typeof fieldAnchorSchema>;

/** What a thread is about, with enough of the text to find the place again. */
export const anchorSchema = z.discriminatedUnion("kind", [
  linesAnchorSchema,
  fieldAnchorSchema,
  z.object({ kind: z.literal("design") }),
]);
export type Anchor = z.infer<typeof anchorSchema>;
