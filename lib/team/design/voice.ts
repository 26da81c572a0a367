import { asSentence, capitalise, listOf, spaced } from "@/lib/agent/propose/wording";
import type { Language } from "@/lib/agent/vocabulary";
import { plural } from "@/lib/text/plural";
import { discoverySchema } from "../discovery";
import type { Team } from "../team";
import { readSubject, type Subject } from "./read/read-subject";

/** Writes in the author's language, with the author's nouns. */
export interface Voice {
  language: Language;
  subject: Subject;
  say(english: string, chinese: string): string;
  /** Fills `{item}`, `{items}`, `{anItem}` and `{party}`. Only for our text, never for theirs. */
  fill(template: string): string;
  sentence(text: string): string;
  list(items: readonly string[]): string;
  duration(minutes: number): string;
}

export function voiceOf(language: Language, subject: Subject): Voice {
  const { item, items, party } = subject;
  const article = /^(?:[aeio]|u(?!s|ni|ti)|hour|[FHLMNRSX][A-Z])/.test(item) ? "an" : "a";
  const slots = new Map(Object.entries({ item, items, party, anItem: `${article} ${item}` }));
  const say = (english: string, chinese: string): string =>
    language === "zh" ? spaced(chinese) : english;
  const fill = (template: string): string => {
    const filled = template.replace(/\{(\w+)\}/g, (slot, name: string, at: number) => {
      const word = slots.get(name) ?? slot;
      return /(?:^|[.?!] )$/.test(template.slice(0, at)) ? capitalise(word) : word;
    });
    return say(filled, filled);
  };
  return {
    language,
    subject,
    say,
    fill,
    sentence: (text) => asSentence(text, language),
    list: (entries) => listOf(entries, language),
    duration: (minutes) => {
      if (minutes >= 2880 && minutes % 1440 === 0)
        return say(plural(minutes / 1440, "day"), `${minutes / 1440} 天`);
      if (minutes % 60 === 0) return say(plural(minutes / 60, "hour"), `${minutes / 60} 小时`);
      return say(plural(minutes, "minute"), `${minutes} 分钟`);
    },
  };
}

export function voiceOfTeam({ discovery, name, language }: Team): Voice {
  const answers = discovery ?? discoverySchema.parse({ process: name });
  return voiceOf(language, readSubject(answers, language));
}
