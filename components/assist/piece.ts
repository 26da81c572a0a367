import { agentIn, type Subject } from "@/lib/assist/subject";
import type { CasesOffer, TextField } from "@/lib/assist/task";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import { checkContent } from "@/lib/rules/check";
import type { Finding } from "@/lib/rules/finding";
import { checkTeamModel } from "@/lib/rules/team/check-team";
import type { Team } from "@/lib/team/team";
import type { AgentDesk, Desk, TeamDesk } from "./desk";

type Texts = Partial<Record<TextField, string>>;

/** An agent, a member or a team on the desk, behind the same few moves. */
export interface Piece {
  subject: Subject;
  text(field: TextField): string;
  /** The design's findings, were these texts in place. */
  check(texts: Texts): Finding[];
  write(texts: Texts, model: string): void;
  addCases(offer: CasesOffer, model: string): void;
}

export function pieceOf(desk: Desk, member: string | null): Piece {
  return desk.kind === "agent" ? agentPiece(desk) : teamPiece(desk, member);
}

function agentPiece({ content, options, onChange }: AgentDesk): Piece {
  const { agent } = readContent(content);
  return {
    subject: { kind: "agent", agent },
    text: (field) => agent[field],
    check: (texts) => checkContent(changeContent(content, texts), options),
    write: onChange,
    addCases({ triggerCases, behaviourCases }, model) {
      const change = {
        triggerCases: extended(agent.triggerCases, triggerCases),
        behaviourCases: extended(agent.behaviourCases, behaviourCases),
      };
      onChange(change, model);
    },
  };
}

function teamPiece({ team, options }: TeamDesk, member: string | null): Piece {
  const subject: Subject = { kind: "team", team: team.value, member };
  const withTexts = (before: Team, texts: Texts): Team => ({
    ...before,
    members: before.members.map((one) => (one.id === member ? { ...one, ...texts } : one)),
  });
  return {
    subject,
    text: (field) => agentIn(subject)[field],
    check: (texts) => checkTeamModel(withTexts(team.value, texts), options),
    write: (texts) => team.update((before) => withTexts(before, texts)),
    addCases: ({ behaviourCases }) =>
      team.at("behaviourCases").update((before) => extended(before, behaviourCases)),
  };
}

/** An id follows from its case, so one that was added meanwhile is not added twice. */
function extended<Case extends { id: string }>(cases: Case[], more: readonly Case[]): Case[] {
  return [...cases, ...more.filter(({ id }) => !cases.some((other) => other.id === id))];
}
