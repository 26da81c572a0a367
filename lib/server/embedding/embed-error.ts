import { fail, type Result } from "@/lib/result";
import { RouterError } from "@/lib/routing/router-error";

const NAME = "EmbedError";
const REMEDY = "Check that it is a whole sentence model in ONNX, or use the lexical method.";

/** The model could not be loaded, or stopped while it ran. */
export class EmbedError extends RouterError {
  override name = NAME;

  constructor(weights: string, cause: unknown) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/[.\s]+$/, "");
    super(`The model \`${weights}\` could not be run: ${reason}. ${REMEDY}`, { cause });
  }
}

/** An `EmbedError` as a failure. Anything else is rethrown. */
export function embedFailure(error: unknown): Result<never> {
  // By name, because each of Next's bundles has its own copy of the class.
  if (!(error instanceof Error && error.name === NAME)) throw error;
  return fail("unavailable", error.message.replace(` ${REMEDY}`, ""), REMEDY);
}
