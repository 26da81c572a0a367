import { stringOf } from "@/lib/formats/json";
import { setKey } from "@/lib/rules/fixes";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";
import { slugify } from "@/lib/text/slugify";

const SKILL_NAME = /^(?!-)(?!.{0,64}--)[a-z0-9-]{1,64}(?<!-)$/;

export const skillName: Rule = {
  id: "skill-name",
  severity: "warning",
  title: "A skill's name is a slug, and that of its folder",
  why: "The Agent Skills specification asks for up to 64 lower-case letters, digits and single hyphens, equal to the folder's name. Hosts differ in how much of this they enforce.",
  fixable: true,
  judges: "file",
  yieldsTo: ["misspelt-key"],
  check(subject) {
    const name = stringOf(entryNamed(subject, "name")?.value ?? "");
    const folder =
      subject.file.path
        .split("/")
        .at(-2)
        ?.replace(/^\.\.?$/, "") || name;
    if (SKILL_NAME.test(name) && name === folder) return [];
    const better = SKILL_NAME.test(folder) ? folder : slugify(name);
    const fault = SKILL_NAME.test(name)
      ? `The name ${quote(name)} differs from its folder's, ${quote(folder)}`
      : name
        ? `The name ${quote(name)} is not a valid skill name`
        : "The skill has no name";
    return [
      {
        field: "name",
        message: `${fault}, so a strict host skips the skill.`,
        remedy: "Give the skill and its folder one name, of lower-case words joined by hyphens.",
        fix:
          better && better !== name
            ? setKey(subject, `Name it ${better}`, "name", better, false)
            : null,
      },
    ];
  },
};
