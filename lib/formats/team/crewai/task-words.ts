import type { Language } from "@/lib/agent/vocabulary";

/** What the generated tasks say, in the team's language. */
export interface TaskWords {
  manage: string;
  outcome: string;
  doYourPart: string;
  onlyIfHanded: string;
  input: string;
  result: string;
  /** The line that crew.py routes by. Its `Next:` and `none` are the same in every language. */
  nameNext(names: string): string;
}

export const TASK_WORDS: Record<Language, TaskWords> = {
  en: {
    manage:
      "See this piece of work through with your team. Delegate it as your handoffs say, and pass on all the data so far, since a coworker knows only what you tell them. When an answer names who is next, delegate to them. Go on until the work is done, or must wait for a person.",
    outcome:
      "The result of the work, who did what, and anything that a person must now be told or asked.",
    doYourPart: "Do your part of this piece of work, as your instructions describe it.",
    onlyIfHanded: "If the answers before yours do not hand the work to you, say so and do no more.",
    input: "The team's input, as JSON:",
    result:
      "Your result, with the data that you received and added, and anything that a person must now be told or asked.",
    nameNext: (names) =>
      `End with a line of \`Next:\` and then whom your handoffs send the work to, out of ${names}, separated by commas. If it goes to nobody, end with \`Next: none\`.`,
  },
  zh: {
    manage:
      "带领团队完成这项工作。按你的交接规则分派，并附上目前的全部数据，因为同事只知道你告诉他们的内容。回复中指明了下一位成员时，就分派给那位成员。直到工作完成，或必须等待人工处理为止。",
    outcome: "工作的结果、各成员做了什么，以及需要告知或请示人工的事项。",
    doYourPart: "按照你的指令，完成这项工作中由你负责的部分。",
    onlyIfHanded: "如果前面的回复没有把工作交给你，说明这一点即可，不要再做别的。",
    input: "团队收到的输入（JSON）：",
    result: "你的结果，连同你收到和补充的数据，以及需要告知或请示人工的事项。",
    nameNext: (names) =>
      `最后一行写 \`Next:\`，后面是按交接规则应当接手的成员，从 ${names} 中选，用逗号分隔。不再交给任何人时，写 \`Next: none\`。`,
  },
};
