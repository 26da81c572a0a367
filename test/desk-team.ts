import type { SourceFiles } from "@/lib/formats/content";
import type { MemberInput } from "@/lib/team/member";
import { makeTeam, type Team, type TeamInput } from "@/lib/team/team";

type Changes = TeamInput & Partial<Record<"desk" | "checker" | "payer", MemberInput>>;

/** A refund desk that hands to a checker and a payer, with any part replaced. */
export function deskTeam({ desk, checker, payer, ...team }: Changes = {}): Team {
  return makeTeam({
    name: "Refund Desk",
    description: "Checks refund requests and pays those that are due.",
    coordinator: "desk",
    mission: "Every request is answered within a day.",
    members: [
      {
        id: "checker",
        role: "Checker",
        description: "Checks a request against the refund policy.",
        tools: { allow: ["Read", "Grep"] },
        handoffs: [{ condition: "refund.due == true", target: "desk", data: ["refund.amount"] }],
        soul: "## Personality\n\nExact.\n\n## Working Style\n\nReads twice.\n\n## Principles\n\n- Cite the clause",
        prompt: "# Checker\n\nCompare the request with the policy.",
        ...checker,
      },
      {
        id: "desk",
        role: "Front Desk",
        roleType: "coordinator",
        description: "Routes each refund request to the right member.",
        tools: { allow: ["Read"] },
        handoffs: [
          { condition: "otherwise", target: "checker" },
          { condition: "refund.due == true", target: "payer" },
        ],
        prompt: "# Front Desk\n\nRoute each request.",
        ...desk,
      },
      {
        id: "payer",
        role: "Payer",
        description: "Records the payment of a refund that is due.",
        tools: { allow: ["Read", "Write"] },
        escalations: [{ condition: "refund.amount > 500", channel: "slack", slaMinutes: 30 }],
        prompt: "# Payer\n\nRecord the payment.",
        ...payer,
      },
    ],
    ...team,
  });
}

export function sourceFiles(
  first: [string, string],
  others: Record<string, string> = {},
): SourceFiles {
  const file = ([path, text]: [string, string]) => ({ path, text, encoding: "utf-8" as const });
  return [file(first), ...Object.entries(others).map(file)];
}

export function textAt(files: SourceFiles, path: string): string {
  const file = files.find((candidate) => candidate.path === path);
  if (!file)
    throw new Error(`There is no ${path} among ${files.map((one) => one.path).join(", ")}.`);
  return file.text;
}
