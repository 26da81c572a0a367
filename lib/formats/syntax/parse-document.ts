import {
  type Document,
  type DocumentOptions,
  Lexer,
  type ParseOptions,
  parseDocument,
  type SchemaOptions,
} from "yaml";
import { LIMITS } from "@/lib/limits";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly overLimit: boolean,
  ) {
    super(message);
  }
}

/** Spaces, and the marks that the lexer puts between tokens. */
const NO_PART = /^[\s\p{Cc}]*$/u;

/** The library's parse, at a bounded cost: it needs a kilobyte for each part, and more for a fault. */
export function parseBounded(
  text: string,
  options: ParseOptions & DocumentOptions & SchemaOptions,
): Document.Parsed {
  if (hasTooManyParts(text)) {
    throw new Refusal("it has more than the limit of 200,000 keys, values and signs", true);
  }
  // Recording where each error was made is most of the work on broken text, and nobody reads it.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(text, options);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function hasTooManyParts(text: string): boolean {
  if (text.length <= LIMITS.yamlParts) return false;
  let parts = 0;
  for (const token of new Lexer().lex(text)) {
    if (!NO_PART.test(token) && ++parts > LIMITS.yamlParts) return true;
  }
  return false;
}
