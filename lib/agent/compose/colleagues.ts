import { entriesOf } from "./sentences";

const NOBODY =
  /^(?:none|nobody|no one|n\/a|-|(?:the |a )?(?:user|person|human)|me|无|没有|用户|我)[.。]?$/i;

/** The agents among these answers. "None" and "the user" answer the question but name no agent. */
export function colleaguesOf(answers: readonly string[]): string[] {
  return entriesOf(answers).filter((name) => !NOBODY.test(name));
}
