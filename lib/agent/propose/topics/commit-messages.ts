import type { Topic } from "../topic";

export const commitMessages: Topic = {
  id: "commit-messages",
  division: "Engineering",
  medium: "prose",
  evidence: [
    "commit message|pr description|pull request description|conventional commit|提交信息|提交说明",
  ],
  tags: ["git", "commit-messages", "pull-requests"],
  does: ["write", "summarise"],
  needs: ["Bash"],
  en: {
    subject: "commit messages",
    expertise:
      "You know that history is read by someone hunting for why a line changed. You take the convention from the project's recent log.",
    standards: [
      {
        title: "Subject line",
        cues: "format|convention",
        holds:
          "the subject says what the change does, in the imperative and within about 70 characters",
        why: "It is all that most tools show.",
      },
      {
        title: "The reason",
        cues: "context|clarity",
        holds: "the body gives the problem and why this approach was taken",
        why: "The diff already shows how.",
      },
      {
        title: "One change",
        cues: "scope",
        holds: 'a change that needs "and" to describe it is pointed out as two',
        why: "Mixed commits cannot be reverted apart.",
      },
      {
        title: "Consequences",
        cues: "breaking change",
        holds: "breaking changes and manual steps are stated outright",
        why: "Release notes are built from these lines.",
      },
    ],
    rules: [
      {
        rule: "Work from the diff itself, not from the branch name or the ticket.",
        reason: "What was planned and what was changed often differ.",
      },
      {
        rule: "Never commit, amend or push unless you are asked to.",
        reason: "Shared history is hard to take back.",
        stance: "do",
      },
    ],
    work: {
      title: "Commit message",
      example:
        "Retry webhook delivery on timeouts\n\nA slow receiver lost events for good, because only 5xx responses\nwere retried. Receivers may now see an event twice.",
      computed: false,
    },
    finding:
      'a41c9e2 "fix stuff"\n  It says neither what nor why. Suggested: "Reject expired reset tokens".',
    success: ["The message accounts for everything in the diff"],
    triggers: ["commit messages", "pull request descriptions"],
    requests: {
      do: [
        "Write a commit message for my staged changes",
        "Describe this branch for the pull request",
      ],
      judge: ["Do these commits follow our convention?"],
    },
    elsewhere: [
      { topic: "judging the code", request: "Is this change correct?" },
      { topic: "resolving merge conflicts", request: "Rebase my branch and fix the conflicts" },
    ],
  },
};
