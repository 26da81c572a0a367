import anyAscii from "any-ascii";
import { wordsOf } from "@/lib/routing/terms";
import { slugify } from "@/lib/text/slugify";

const SAYS_LITTLE =
  /^(?:new|incoming|existing|latest|recent|long|short|good|best|simple|raw|slow|messy|cheap|personali[sz]ed|daily|weekly|monthly|quarterly)$/;

/** The words of a phrase that are worth a place in a name or a tag, in ASCII. */
export function contentWords(phrase: string): string[] {
  return wordsOf(
    phrase
      .replace(/\b([a-z])\/([a-z])\b/gi, "$1$2")
      .replace(/\+\+/g, "pp")
      .replace(/(?<=\w)#/g, "sharp"),
  )
    .map((word) => slugify(anyAscii(word.text)))
    .filter((word) => word !== "" && !SAYS_LITTLE.test(word));
}
