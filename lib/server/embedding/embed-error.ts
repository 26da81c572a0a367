import { RouterError } from "@/lib/routing/router-error";

const REMEDY = "Check that it is a whole sentence model in ONNX, or use the lexical method.";

/** The model could not be loaded, or stopped while it ran. */
export class EmbedError extends RouterError {
  override name = "EmbedError";

  constructor(weights: string, cause: unknown) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/[.\s]+$/, "");
    super(`The model \`${weights}\` could not be run: ${reason}.`, REMEDY, { cause });
  }
}
