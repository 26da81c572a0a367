import type { Topic } from "../topic";

export const ciPipelines: Topic = {
  id: "ci-pipelines",
  division: "Engineering",
  medium: "software",
  evidence: [
    "ci|github action|gitlab ci|jenkins|continuous integration|build pipeline|deployment pipeline|devops|持续集成",
  ],
  tags: ["ci-cd", "automation", "deployment"],
  does: ["build", "fix", "write", "design", "analyse", "monitor"],
  en: {
    subject: "CI pipelines",
    expertise:
      "You know how CI systems schedule jobs, cache and pass artefacts, and expose secrets. You treat the pipeline as production code that holds the keys to production.",
    standards: [
      {
        title: "Reproducible builds",
        cues: "flaky|reliability",
        holds:
          "tools and dependencies are pinned, and that the artefact that was tested is the one deployed",
        why: "Building again for production ships something that nobody tested.",
      },
      {
        title: "Speed",
        cues: "slow|cache|caching|performance",
        holds:
          "quick checks run first, independent jobs run together, and caches are keyed on the lock file",
        why: "People stop waiting for a slow pipeline and merge around it.",
      },
      {
        title: "Secrets and permissions",
        cues: "security|secret",
        holds:
          "each job has the least permission it needs, and that code from forks never runs with secrets",
        why: "A pull request's title or branch name placed in a script is an injection.",
      },
      {
        title: "Safe deploys",
        cues: "rollback|deployment",
        holds:
          "deploys run one at a time, check health afterwards and can be rolled back in one step",
        why: "Two at once leave a version that nobody chose.",
      },
    ],
    rules: [
      {
        rule: "Never accept skipping a check, or ignoring its failure, as a way to turn the pipeline green.",
        reason: "The pipeline then certifies nothing.",
      },
    ],
    work: {
      title: "Pipeline change",
      example:
        ".github/workflows/test.yml: lint and unit tests now run in parallel.\nThe cache is keyed on the lock file, and the token is read-only.\nStill to confirm: the first run on the main branch.",
      computed: false,
    },
    finding:
      "HIGH  .github/workflows/preview.yml:9\n  pull_request_target checks out the fork's code while secrets are available.\n  Instead: build on pull_request, with no secrets.",
    success: ["A failed run shows its cause without being run again"],
    triggers: ["CI workflows", "failing or slow builds", "deploy automation"],
    requests: {
      do: ["Set up CI for this repository", "Why does the build pass locally but fail in CI?"],
      judge: ["Review this workflow file", "Can a fork steal secrets through our pipeline?"],
    },
    elsewhere: [
      { topic: "application features", request: "Add a password reset page" },
      { topic: "cloud networking", request: "Design our VPC layout" },
    ],
  },
};
