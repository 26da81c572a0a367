import { listOf, quote } from "@/lib/rules/wording";
import { eachMember } from "../each-member";
import type { TeamRule } from "../team-rule";

const FILLER =
  /\b(?:synerg(?:y|ies|istic)|world[- ]class|best[- ]in[- ]class|cutting[- ]edge|results[- ](?:driven|oriented)|detail[- ]oriented|self[- ]starter|team player|go[- ]getter|thought leader(?:ship)?|passionate about|(?:commit(?:ted|ment) to|striv(?:es?|ing) for) excellence|value[- ]add(?:ed)?|move the needle|think(?:s|ing)? outside the box|paradigm shift|proven track record|highly motivated|go(?:es)? above and beyond)\b|赋能|抓手|降本增效|追求卓越|世界一流|业界领先|协同增效|积极主动/gi;
/** A soul may well say which words it cannot stand. */
const QUOTED = /"[^"\n]*"|“[^“”\n]*”|「[^「」\n]*」/g;

export const soulFiller: TeamRule = {
  id: "soul-filler",
  severity: "info",
  title: "A soul sounds like a person",
  why: "“Results-driven team player” fits anybody, so it changes nothing in how a member works.",
  fixable: false,
  check({ team }) {
    return eachMember(team, ({ soul }, name) => {
      const found = [...soul.replace(QUOTED, (text) => " ".repeat(text.length)).matchAll(FILLER)];
      const [first] = found;
      if (!first) return [];
      const phrases = [...new Set(found.map(([phrase]) => quote(phrase)))];
      return [
        {
          path: ["soul"],
          within: { start: first.index, end: first.index + first[0].length },
          message: `The soul of ${name} has corporate filler: ${listOf(phrases)}.`,
          remedy: "Say what it notices, prefers or refuses to do.",
        },
      ];
    });
  },
};
