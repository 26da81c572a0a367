import { oneLine } from "@/lib/agent/compose/sentences";
import type { Language } from "@/lib/agent/vocabulary";
import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { tidyPrompt } from "../../syntax/lines";
import { briefOf, teamBriefOf, withoutBrief } from "../brief";
import { bullets, code, paragraphs, section } from "../brief-markdown";
import { qualified } from "./layout";

interface ReadmeWords {
  use: string;
  start: string;
  main(coordinator: string): string;
  skills: string;
  install: string;
}

const WORDS: Record<Language, ReadmeWords> = {
  en: {
    use: "Using the team",
    start: "Start Claude Code in your project, with the path to this folder:",
    main: (coordinator) =>
      `While the plugin is enabled, ${coordinator} is the main agent: tell it what you need, and it hands the work to the members and sums up. To keep Claude Code's usual agent instead, delete \`settings.json\`, and add \`--agent\` with the coordinator's name when you want the team.`,
    skills: "Skills to install",
    install: "The members use these skills, which are not part of the plugin.",
  },
  zh: {
    use: "使用方法",
    start: "在你的项目里启动 Claude Code，并给出本文件夹的路径：",
    main: (coordinator) =>
      `启用插件后，${coordinator} 就是主智能体：告诉它你的需求，它会把工作分派给成员并汇总结果。如果想保留 Claude Code 默认的智能体，请删除 \`settings.json\`，需要团队时再用 \`--agent\` 指定协调者。`,
    skills: "需要安装的技能",
    install: "成员会用到以下技能，插件本身不包含它们。",
  },
};

export function pluginBrief(team: Team, member: Member, plugin: string): string {
  return briefOf(team, member, { nameOf: (id) => qualified(plugin, id), relay: true, soul: true });
}

/** A brief that is kept as it was written must still follow the plugin's name. */
export function requalified(brief: string, { members }: Team, plugin: string): string {
  return brief
    .replace(/(?<=--plugin-dir plugins\/)\S+/, () => plugin)
    .replace(/`[\w-]+:([\w-]+)`/g, (name, id: string) =>
      members.some((member) => member.id === id) ? code(qualified(plugin, id)) : name,
    );
}

/** The generated part of the README. `bundled` are the ids of the skills in the plugin. */
export function readmeBrief(team: Team, plugin: string, bundled: ReadonlySet<string>): string {
  const words = WORDS[team.language];
  const nameOf = (id: string) => qualified(plugin, id);
  const skills = team.members
    .flatMap((member) => member.skills)
    .filter(({ id }) => !bundled.has(id))
    .map(({ id, source }) => code(id) + (source && `: ${source}`));
  return paragraphs([
    section(
      words.use,
      words.start,
      `\`\`\`sh\nclaude --plugin-dir plugins/${plugin}\n\`\`\``,
      team.coordinator === null ? "" : words.main(code(nameOf(team.coordinator))),
    ),
    teamBriefOf(team, { nameOf }),
    skills.length > 0 ? section(words.skills, words.install, bullets([...new Set(skills)])) : "",
  ]);
}

/** The README's own text is the mission, under the team's name unless it has a title. */
export function readmeText({ name, mission }: Team): string {
  return mission.startsWith("# ") ? mission : paragraphs([titleOf(name), mission]);
}

export function missionIn(readme: string, name: string): string {
  const text = withoutBrief(readme);
  const [first, ...rest] = text.split("\n");
  return first === titleOf(name) ? tidyPrompt(rest.join("\n")) : text;
}

function titleOf(name: string): string {
  return `# ${oneLine(name)}`;
}
