import { termsOf } from "@/lib/routing/terms";
import type { Notebook } from "../notebook";
import type { Constraint } from "../read/read-constraints";
import { peopleIn } from "../read/read-people";

const SUBJECT =
  /^(?!(?:all|every|each|any|no|nothing)\b)(.+?) (?:always )?(?:must|needs?|requires?|gets?|ha(?:s|ve) to|are|is)\b/i;

/** Says where an approval holds more work, or waits for fewer people, than its words may mean. */
export function adviseOnApproval({ words, either }: Constraint, notebook: Notebook): void {
  const { say, advise, subject } = notebook;
  if (/\b(?:two|dual) (?!days|hours|weeks)|双人|两[人名位]/i.test(words))
    advise(
      say(
        `“${words}” may need two people, but the work waits for one recorded answer. Name each approver to wait for both.`,
        `“${words}”可能需要两个人，但工作只等一个答复。分别写明每位审批人，才会都等。`,
      ),
    );
  const about = SUBJECT.exec(words)?.[1] ?? "";
  const known = termsOf(`${subject.name} ${subject.item}`);
  const isNarrower =
    about.includes(" ") &&
    peopleIn(about).length === 0 &&
    !/human|person/i.test(about) &&
    termsOf(about).some((term) => !known.includes(term));
  if (either.length === 0 && isNarrower)
    advise(
      say(
        `It is not clear which work “${about}” means, so all of it waits for that approval. To hold only some, write “If …, it needs the approval of …”.`,
        `不清楚“${about}”指哪些工作，所以全部都要等这次审批。只想拦住一部分，请写成“如果……，需要……审批”。`,
      ),
    );
}
