import fs from "node:fs";
import { parse } from "yaml";
import { teamContentSchema } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { checkTeam } from "@/lib/rules/team/check-team";
import { elapsed, percentile } from "./measurement";

const WARM_UP = 5;
const RUNS = 20;

export interface RuleTimes {
  parse: number;
  read: number;
  rules: number;
}

// Runs as its own process, so that the first round meets cold code and empty caches.
const stored = teamContentSchema.parse(JSON.parse(fs.readFileSync(process.argv[2] ?? "", "utf8")));

/** Each round has new text, as after a keystroke, so the reading of the last is of no use. */
function round(number: number): RuleTimes {
  const [definition, ...rest] = stored.files;
  const text = `${definition.text}# ${number}\n`;
  const content = teamContentSchema.parse({ ...stored, files: [{ ...definition, text }, ...rest] });
  return {
    read: elapsed(() => readTeam(content)),
    rules: elapsed(() => checkTeam(content)),
    parse: elapsed(() => parse(text)),
  };
}

const rounds = Array.from({ length: WARM_UP + RUNS }, (_, number) => round(number));
const median = (part: keyof RuleTimes): number =>
  percentile(
    rounds.slice(WARM_UP).map((times) => times[part]),
    0.5,
  );
const warm: RuleTimes = { parse: median("parse"), read: median("read"), rules: median("rules") };
console.log(JSON.stringify({ cold: rounds[0], warm }));
