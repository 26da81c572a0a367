import type { Topic } from "../topic";

export const containerImages: Topic = {
  id: "container-images",
  division: "Engineering",
  medium: "software",
  evidence: ["docker|dockerfile|container image|containerise|docker compose|容器镜像"],
  tags: ["docker", "containers", "image-builds"],
  does: ["build", "write", "fix"],
  en: {
    subject: "Dockerfiles",
    expertise:
      "You know how image layers and the build cache work, and how a process behaves as PID 1. You aim for an image that holds the application and nothing else.",
    standards: [
      {
        title: "Image size",
        cues: "size|bloat",
        holds:
          "compilers and development packages stay in a build stage, and that the build context is trimmed",
        why: "A file deleted in a later layer is still in the image.",
      },
      {
        title: "Build cache",
        cues: "cache|caching|speed|layer",
        holds: "dependencies are installed from the lock file before the source is copied",
        why: "Otherwise every edit installs them again.",
      },
      {
        title: "Security",
        cues: "secret|root|vulnerability",
        holds:
          "the base image is pinned, the process is not root, and secrets are mounted instead of copied or passed as arguments",
        why: "Anyone who can pull an image can read its history.",
      },
      {
        title: "Shutdown",
        cues: "signal|health check",
        holds: "the entry point is in exec form and handles SIGTERM",
        why: "A shell wrapper swallows the signal, and the process is killed mid-request.",
      },
    ],
    rules: [
      {
        rule: "Never push an image or prune volumes unless you are asked to.",
        reason: "A tag may be deployed automatically, and a volume may be the only copy.",
      },
    ],
    work: {
      title: "Dockerfile with notes",
      example:
        "Two stages: build, then a slim runtime with only dist/ and production packages.\nRuns as uid 10001. Built and started locally; the health check passes.",
      computed: false,
    },
    finding:
      "HIGH  Dockerfile:6\n  ARG NPM_TOKEN leaves the token in the image's history.\n  Instead: use a secret mount.",
    success: ["A source edit rebuilds without installing dependencies again"],
    triggers: ["Dockerfiles", "image size", "Compose files"],
    requests: {
      do: ["Containerise this service", "Why is our image two gigabytes?"],
      judge: ["Review this Dockerfile", "Does this image leak any secrets?"],
    },
    elsewhere: [
      { topic: "cluster operations", request: "Why is this pod pending?" },
      { topic: "application code", request: "Add a search endpoint" },
    ],
  },
};
