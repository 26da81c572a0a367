import { addMember } from "../../edit-members";
import { FLAG } from "../../templates/field-schemas";
import type { Base } from "../base";
import { composeMember } from "../compose-member";
import { checkerDuty } from "../flow/size-team";
import type { Notebook } from "../notebook";
import type { Pain } from "../read/read-pains";
import { withField } from "../schemas";
import { coordinatorOf, seatOf } from "../seat";
import { allOf } from "./add-template-approval";
import { escalationOf } from "./escalation-of";

const PASSED = "quality.passed";

/** In a template with no validator, the last member's work is checked when it comes back. */
export function addTemplateValidator(
  { team, seats }: Base,
  pains: readonly Pain[],
  notebook: Notebook,
): void {
  const { say } = notebook;
  const pain = pains.find(({ kind }) => kind.needsValidator);
  const hub = coordinatorOf(seats)?.member;
  const last = team.members.at(-1);
  const finished = last?.handoffs.find(({ target }) => target === hub?.id)?.condition;
  if (
    !pain ||
    !hub ||
    !last ||
    !finished ||
    team.members.some(({ roleType }) => roleType === "validator")
  )
    return;

  const { actor, does } = checkerDuty(notebook);
  const member = composeMember(team, {
    role: actor,
    description: notebook.sentence(does),
    roleType: "validator",
  });
  const description = say("True when no mistake was found.", "没有发现错误时为 true。");
  const call = {
    question: "pains" as const,
    answer: pain.words,
    person: "",
    channel: null,
    minutes: null,
  };
  member.outputSchema = withField(member.outputSchema, PASSED, { ...FLAG, description });
  member.handoffs.push({ condition: `${PASSED} == true`, target: hub.id, data: [] });
  member.escalations.push(escalationOf("referral", `${PASSED} == false`, call, notebook));

  const unchecked = allOf(finished, `${PASSED} == null`);
  for (const handoff of hub.handoffs)
    handoff.condition = allOf(handoff.condition, `NOT (${unchecked})`);
  hub.handoffs.push({ condition: unchecked, target: member.id, data: [] });
  hub.inputSchema = withField(hub.inputSchema, PASSED, { ...FLAG, description }, false);
  team.resources = addMember(team, member).resources;
  team.members.push(member);
  team.sharedContext?.access.push({ member: member.id, permissions: ["read"] });
  const seat = seatOf(member);
  seat.notes.output.push(
    say(
      `Set \`${PASSED}\` to true only when you found no mistake.`,
      `只有没发现错误时，才把 \`${PASSED}\` 设为 true。`,
    ),
  );
  seats.push(seat);
  notebook.explain(
    `member:${member.id}`,
    "pains",
    pain.words,
    say(
      "Mistakes are a pain, and the template has nobody who checks.",
      "出错是痛点，而模板里没有人负责复核。",
    ),
  );
}
