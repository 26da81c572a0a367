import { isRecord } from "@/lib/formats/json";
import { valueAt } from "../../conditions/data-paths";
import { fieldsOfSchema } from "../../conditions/fields";
import type { Handoff, Member } from "../../member";
import { entryOf, type Team } from "../../team";
import { oneOf } from "../../templates/field-schemas";
import type { Pattern } from "../../vocabulary";
import type { Base } from "../base";
import type { Notebook } from "../notebook";
import { withField } from "../schemas";
import { allOf, spellOutOtherwise } from "./add-template-approval";

const STEP = "progress.step";

/** A mesh works side by side and loops back, so in a stricter pattern its members take turns. */
export function straighten(team: Team, pattern: Pattern): void {
  if (team.pattern !== "mesh" || pattern === "mesh") return;
  if (pattern === "broadcast") {
    const consumers = entryOf(team)?.handoffs.map(({ target }) => target) ?? [];
    for (const member of team.members.filter(({ id }) => consumers.includes(id)))
      member.handoffs = member.handoffs.filter(({ target }) => !consumers.includes(target));
    team.pattern = pattern;
    return;
  }
  for (const [at, member] of team.members.entries()) {
    const next = team.members[at + 1];
    member.handoffs = next ? [{ condition: "", target: next.id, data: [] }] : [];
    member.doneWhen = "";
  }
  team.pattern = "pipeline";
}

/** Gives a template another pattern by moving its handoffs. Its members and prompts stay. */
export function rewireTemplate(base: Base, pattern: Pattern, notebook: Notebook): void {
  const { team } = base;
  const hub = entryOf(team);
  if (hub === undefined || team.pattern === pattern) return;
  if (pattern === "pipeline") handForward(team, hub);
  else if (pattern !== "mesh" && team.pattern === "pipeline") relay(base, hub, notebook);
  if (pattern === "broadcast")
    notebook.advise(
      notebook.say(
        "Each member of this template needs the one before it, so nothing runs side by side.",
        "这个模板里每位成员都依赖前一位，没有可以并行的环节。",
      ),
    );
  team.pattern = pattern;
}

/** Each member routes as the hub would have, to those who come after it. */
function handForward({ members }: Team, hub: Member): void {
  for (const [at, member] of members.entries()) {
    if (member === hub) continue;
    const later = members.slice(at + 1).map(({ id }) => id);
    // Work that the member cannot change the course of was sent past it already.
    const made = [...fieldsOfSchema(member.outputSchema).keys()].filter((path) =>
      path.includes("."),
    );
    const isOwn = ({ condition }: { condition: string }): boolean =>
      made.some((path) => condition.replace(/\S+ == null/g, "").includes(path));
    const own = hub.handoffs.filter((handoff) => later.includes(handoff.target) && isOwn(handoff));
    member.handoffs = structuredClone(own);
    member.doneWhen = own.length > 0 ? "otherwise" : "";
    const waits = hub.escalations.filter(
      (one) => /granted == null/.test(one.condition) && isOwn(one),
    );
    if (own.length === 0 || waits.length === 0) continue;
    member.escalations.push(...structuredClone(waits));
    const approval = valueAt(hub.outputSchema ?? {}, "properties.approval");
    if (isRecord(approval))
      member.outputSchema = withField(member.outputSchema, "approval", approval, false);
  }
}

/** Each member hands back and says which it is, and the hub takes over its handoffs. */
function relay({ seats }: Base, hub: Member, { say }: Notebook): void {
  spellOutOtherwise(hub);
  for (const rule of [...hub.handoffs, ...hub.escalations])
    rule.condition = allOf(`${STEP} == null`, rule.condition);
  for (const { member, notes } of seats) {
    if (member === hub || member.handoffs.length === 0) continue;
    spellOutOtherwise(member);
    const [only, second] = member.handoffs;
    const turn = `${STEP} == "${member.id}"`;
    const back: Handoff[] = member.handoffs.map((handoff) => ({ ...handoff, target: hub.id }));
    hub.handoffs.push(
      ...member.handoffs.map((handoff) => ({
        ...handoff,
        condition: allOf(turn, second ? handoff.condition : ""),
      })),
    );
    member.handoffs = only && !second ? back : [{ condition: "", target: hub.id, data: [] }];
    const description = say(`Always \`${member.id}\`.`, `固定填 \`${member.id}\`。`);
    member.outputSchema = withField(member.outputSchema, STEP, {
      ...oneOf(member.id),
      description,
    });
    notes.output.push(
      say(
        `When you hand back, set \`${STEP}\` to \`${member.id}\`.`,
        `交回时把 \`${STEP}\` 设为 \`${member.id}\`。`,
      ),
    );
  }
}
