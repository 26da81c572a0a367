import type { Parser } from "../ui/use-kept-state";

interface Typed {
  /** By case, where it differs from the case's own. The free input has the empty key. */
  inputs: Record<string, string>;
  guidance: string;
}

export const UNTYPED: Typed = { inputs: {}, guidance: "" };

/** By hand, since zod would be a sixth of the page's script for these two fields. */
export const TYPED: Parser<Typed> = {
  parse(kept) {
    const { inputs, guidance }: Record<string, unknown> = Object(kept);
    const texts = Object.entries(Object(inputs)).flatMap(([key, text]) =>
      typeof text === "string" ? [[key, text]] : [],
    );
    return {
      inputs: Object.fromEntries(texts),
      guidance: typeof guidance === "string" ? guidance : "",
    };
  },
};
