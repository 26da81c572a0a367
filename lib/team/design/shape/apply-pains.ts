import type { Team } from "../../team";
import { craftsOf } from "../crafts/crafts";
import type { Notebook } from "../notebook";
import { readMinutes } from "../read/read-number";
import type { Pain } from "../read/read-pains";
import { coordinatorOf, holdsApproval, type Seat, seatFor, workersOf } from "../seat";

const ABOUT_APPROVAL = /approv|sign[ -]?off|signature|审批|签字|批准/i;
/** Where work is known to stall, a step gets less time than the team's default. */
const TIGHT_TIMEOUT_SECONDS = 900;

/** Makes each pain a failure mode of the member that meets it. */
export function applyPains(
  team: Team,
  seats: readonly Seat[],
  pains: readonly Pain[],
  notebook: Notebook,
): void {
  const { say, fill, sentence, language } = notebook;
  for (const pain of pains) {
    const { words, kind } = pain;
    const owners = ownersOf(seats, pain, notebook);
    const recovery = fill(kind.recovery[language]);
    for (const { member, notes } of owners) {
      member.failureModes.push({
        scenario: sentence(words).replace(/[.。]$/, ""),
        recovery,
        alert: kind.alert,
      });
      notes.edgeCases.push(
        say(
          `A known problem here: “${words}”. ${recovery}`,
          `这里的老问题：“${words}”。${recovery}`,
        ),
      );
    }
    const roles = notebook.list(owners.map(({ member }) => member.role));
    const isTightened = kind.id === "wait" && tighten(team, owners, words);
    notebook.explain(
      "failure-modes",
      "pains",
      words,
      say(
        `It is a failure mode of the ${roles}, with a recovery.`,
        `列为${roles}的故障情形，并配有恢复办法。`,
      ) +
        (isTightened
          ? say(" A step that runs out of time now calls a person.", "步骤超时会通知人工。")
          : ""),
    );
    if (kind.id === "unknown")
      notebook.advise(
        say(
          `No particular remedy is known for “${words}”, so it goes to a person. Write your own in the failure modes of the ${roles}.`,
          `“${words}”没有现成的对策，暂时交人工处理。请在${roles}的故障情形里写下你的办法。`,
        ),
      );
  }
}

function ownersOf(seats: readonly Seat[], { words, kind }: Pain, { subject }: Notebook): Seat[] {
  const waiting = seats.find(holdsApproval);
  if (waiting && ABOUT_APPROVAL.test(words) && !kind.needsValidator) return [waiting];
  // What arrives incomplete is noticed by whoever sees it first.
  if (kind.id === "incomplete" && workersOf(seats).length > 0) return workersOf(seats).slice(0, 1);
  const named = craftsOf(words).flatMap(({ id }) => (id === "general" ? [] : [id]));
  const isWatching = kind.crafts.length === 0 && !kind.needsValidator;
  // Only the coordinator knows where everything stands, unless someone's job is to say so.
  const owner = seatFor(seats, kind.id === "unseen" ? "" : words, {
    ignoring: `${subject.item} ${subject.party}`,
    crafts: isWatching ? [] : [...kind.crafts, ...named],
  });
  const checker = kind.needsValidator
    ? workersOf(seats).findLast(({ member }) => member.roleType === "validator")
    : undefined;
  const owners = [...new Set([owner, checker])].filter((seat) => seat !== undefined);
  const fallback = coordinatorOf(seats);
  return owners.length > 0 ? owners : seats.filter((seat) => seat === fallback);
}

function tighten(team: Team, owners: readonly Seat[], words: string): boolean {
  const isEveryStep = owners.some(({ member }) => member.id === team.coordinator);
  const steps = team.workflows
    .flatMap((workflow) => workflow.steps)
    .filter(({ member }) => isEveryStep || owners.some((owner) => owner.member.id === member));
  const today = (readMinutes(words) ?? Infinity) * 60;
  for (const step of steps) {
    step.timeoutSeconds ??= Math.min(TIGHT_TIMEOUT_SECONDS, today / 2);
    step.onFailure = "escalate";
  }
  return steps.length > 0;
}
