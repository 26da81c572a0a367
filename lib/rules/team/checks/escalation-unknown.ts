import { suggest } from "@/lib/rules/suggest";
import { code, listOf } from "@/lib/rules/wording";
import type { TeamPath } from "@/lib/team/team-path";
import { CHANNELS, ESCALATION_TARGETS } from "@/lib/team/vocabulary";
import { eachMember } from "../each-member";
import { changeTo } from "../team-fixes";
import type { TeamRule } from "../team-rule";

const KNOWN = { target: ESCALATION_TARGETS, channel: CHANNELS };

export const escalationUnknown: TeamRule = {
  id: "escalation-unknown",
  severity: "warning",
  title: "An escalation names a known target and channel",
  why: "A host that cannot tell whom to call, or how, calls nobody.",
  fixable: true,
  check({ team }) {
    return eachMember(team, ({ escalations }, name) =>
      escalations.flatMap((escalation, index) =>
        (["target", "channel"] as const).flatMap((key) => {
          const written = escalation[key];
          if (KNOWN[key].some((known) => known === written)) return [];
          const path: TeamPath = ["escalations", index, key];
          const what = written === "" ? `no ${key}` : `the unknown ${key} ${code(written)}`;
          return [
            {
              path,
              message: `An escalation of ${name} has ${what}.`,
              remedy: `Use ${listOf(KNOWN[key].map(code), "or")}.`,
              fix: changeTo(path, written, suggest(written, KNOWN[key])),
            },
          ];
        }),
      ),
    );
  },
};
