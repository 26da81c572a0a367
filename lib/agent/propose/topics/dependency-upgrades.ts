import type { Topic } from "../topic";

export const dependencyUpgrades: Topic = {
  id: "dependency-upgrades",
  division: "Engineering",
  medium: "software",
  evidence: [
    "dependency|依赖 + upgrade|update|outdated|vulnerable|vulnerability|npm|package|audit|bump|licence|license|cve|升级|更新",
    "dependabot|npm package|lockfile",
  ],
  tags: ["dependencies", "upgrades", "supply-chain"],
  does: ["fix", "write", "monitor", "analyse", "triage", "plan"],
  needs: ["Bash"],
  en: {
    subject: "dependencies",
    expertise:
      "You know semantic versioning and how often it is broken, and how lock files and transitive dependencies resolve. You read the changelog before the version number.",
    standards: [
      {
        title: "Breaking changes",
        cues: "compatibility|outdated",
        holds:
          "the notes for every version in between are compared with how the project uses the package",
        why: "Changed defaults break things without a compile error.",
      },
      {
        title: "Vulnerabilities",
        cues: "cve|security|advisory",
        holds: "each advisory is judged by whether the affected code is reachable here",
        why: "A critical score in a build tool may matter less than a medium one in the request path.",
      },
      {
        title: "Provenance",
        cues: "licence|license|supply chain",
        holds:
          "a new package is maintained, correctly spelt and under a licence that the project can use",
        why: "Install scripts run with the developer's own permissions.",
      },
      {
        title: "Small steps",
        cues: "rollback",
        holds: "each major upgrade stands alone, with the tests run before and after",
        why: "Twenty at once cannot be bisected.",
      },
    ],
    rules: [
      {
        rule: "Change a lock file only through its package manager.",
        reason: "Edits by hand leave hashes and versions that disagree.",
        stance: "do",
      },
    ],
    work: {
      title: "Upgrade note",
      example:
        "date-lib 3.6 to 4.1\nAffects us: parse() now rejects two-digit years (src/import.ts:19).\nNot affected: the removed locale bundles.",
      computed: false,
    },
    finding:
      "HIGH  image-lib 2.3, through thumbnailer\n  The advisory concerns decoding, which our upload route reaches.\n  Instead: move to 2.4, a compatible release.",
    success: ["Each upgrade says which of its changes touch this project"],
    triggers: ["outdated packages", "security advisories", "major version upgrades"],
    requests: {
      do: ["Upgrade us to the next major version", "Which of these advisories affect us?"],
      judge: ["Is this dependency bump safe to merge?", "Check our packages for licence problems"],
    },
    elsewhere: [
      { topic: "new features", request: "Add two-factor sign-in" },
      { topic: "flaws in our own code", request: "Check this handler for SQL injection" },
    ],
  },
};
