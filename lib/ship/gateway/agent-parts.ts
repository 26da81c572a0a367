import type { Loss } from "@/lib/formats/format";
import { paragraphs } from "@/lib/formats/team/brief-markdown";
import { approximated } from "@/lib/formats/team/team-losses";
import { translateModel } from "@/lib/formats/translate/model";
import type { Member } from "@/lib/team/member";
import { DELEGATES, type Parts } from "./parts";
import { allows, type Limits, limitSettings } from "./tool-limits";

/** Where OpenClaw cuts a workspace's file, and all of them together, unless told otherwise. */
const FILE_CHARS = 20_000;
const TOTAL_CHARS = 60_000;

export interface Casting {
  member: Member;
  instructions: string;
  limits: Limits;
  /** The agents that it may spawn. */
  delegates: string[];
  /** Null leaves it all of the gateway's. */
  skills: string[] | null;
}

/** `providers` are those that the gateway has: it takes any model's name, and fails when called. */
export function agentParts(
  { member, instructions, limits, delegates, skills }: Casting,
  providers: readonly string[],
): { parts: Parts; losses: Loss[] } {
  const name = asSetting(member.role) || asSetting(member.id) || "Agent";
  const asked = member.model === "inherit" ? null : member.model;
  // OpenClaw spells a model as OpenCode does.
  const spelt = asked && translateModel(asked, "opencode");
  const model = providers.some((provider) => spelt?.startsWith(`${provider}/`)) ? spelt : null;
  const text = `${instructions}\n`;
  const room = Math.ceil(text.length / 1000) * 1000;

  const losses: Loss[] = [];
  if (asked && !model) {
    const message = `The gateway has no provider for \`${asked}\`, so the agent runs on its default model.`;
    losses.push(approximated("model", message));
  }
  if (room > FILE_CHARS) {
    const message =
      "OpenClaw would cut instructions of more than 20,000 characters, so the agent's `bootstrapMaxChars` is raised to hold them.";
    losses.push(approximated("prompt", message));
  }
  if (skills?.length && !allows(limits, "read")) {
    const message = "OpenClaw loads a skill by reading its file, and the agent may not use Read.";
    losses.push(approximated("skills", message));
  }

  const parts = {
    "AGENTS.md": text,
    // Without one of its own, it would keep the persona that the gateway seeds.
    "SOUL.md": `${paragraphs([`# ${name} — Soul`, member.soul])}\n`,
    "IDENTITY.md": `# Identity\n\n- Name: ${name}\n`,
    name,
    "identity.name": name,
    ...(member.description.trim() && { description: asSetting(member.description) }),
    ...(model && { model }),
    ...(skills && { skills }),
    ...(delegates.length > 0 && { [DELEGATES]: delegates, "subagents.requireAgentId": true }),
    ...(room > FILE_CHARS && {
      bootstrapMaxChars: room,
      bootstrapTotalMaxChars: room + TOTAL_CHARS - FILE_CHARS,
    }),
    ...limitSettings(limits),
  };
  return { parts, losses };
}

/** The gateway tidies white space, and would fill in a variable's name from its own environment. */
function asSetting(text: string): string {
  return text.replace(/\s+/g, " ").replaceAll("${", "$ {").trim();
}
