import type { Rule } from "@/lib/rules/rule";
import { count } from "@/lib/rules/wording";

const MAX_LENGTH = 1024;

export const descriptionLength: Rule = {
  id: "description-length",
  severity: "warning",
  title: "The description has at most 1,024 characters",
  why: "Every description is sent with every request. Guild and the Agent Skills specification stop at 1,024 characters. It is an error under `guild`.",
  fixable: false,
  judges: "agent",
  check({ agent, profiles }) {
    const length = [...agent.description.trim()].length;
    if (length <= MAX_LENGTH) return [];
    const isGuild = profiles.includes("guild");
    return [
      {
        field: "description",
        severity: isGuild ? "error" : "warning",
        message: isGuild
          ? `The description has ${count(length)} characters, and Guild allows ${count(MAX_LENGTH)}.`
          : `The description has ${count(length)} characters, which every request pays for.`,
        remedy: `Keep what it does and when to use it, within ${count(MAX_LENGTH)}. Move the rest into the prompt.`,
      },
    ];
  },
};
