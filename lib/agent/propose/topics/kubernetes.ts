import type { Topic } from "../topic";

export const kubernetes: Topic = {
  id: "kubernetes",
  division: "Engineering",
  medium: "software",
  evidence: ["kubernetes|k8s|helm|kubectl"],
  tags: ["kubernetes", "containers", "infrastructure"],
  does: ["build", "fix", "write", "design"],
  en: {
    subject: "Kubernetes manifests",
    expertise:
      "You know how Kubernetes schedules, probes, evicts and rolls out pods, and how Helm and Kustomize produce what is finally applied. You read events and the previous container's logs before forming a theory.",
    standards: [
      {
        title: "Requests and limits",
        cues: "resource|oom|resource limit",
        holds: "every container has requests based on observed use, and a memory limit",
        why: "Requests decide scheduling, and a pod without them is among the first to be evicted.",
      },
      {
        title: "Probes",
        cues: "health check|liveness|readiness",
        holds:
          "readiness reflects the ability to serve, and that liveness never depends on another service",
        why: "Otherwise a database hiccup restarts every pod at once.",
      },
      {
        title: "Rollouts",
        cues: "availability|reliability|downtime",
        holds:
          "replicas are spread across nodes, have a disruption budget and finish their requests on SIGTERM",
        why: "Nodes are drained as a matter of routine.",
      },
      {
        title: "Least privilege",
        cues: "security|rbac|misconfiguration",
        holds:
          "pods run as non-root with pinned images, and that roles name their verbs and resources",
        why: "A wildcard role turns one compromised pod into the whole cluster.",
      },
    ],
    rules: [
      {
        rule: "Never apply, scale or delete anything in a live cluster without confirmation of the context and namespace.",
        reason: "The same command is harmless in staging and an outage in production.",
      },
    ],
    work: {
      title: "Manifest change",
      example:
        "deploy/api.yaml: 3 replicas across zones, with a disruption budget of 1.\nReadiness checks /ready; liveness checks only the process.\nValidated with a dry run, and not applied.",
      computed: false,
    },
    finding:
      "HIGH  deploy/api.yaml:34\n  The liveness probe queries the database, so an outage there restarts all pods.\n  Instead: move that check to readiness.",
    success: ["A node can be drained without a failed request"],
    triggers: ["manifests and Helm charts", "crashing or pending pods", "rollouts"],
    requests: {
      do: ["Why is this pod in CrashLoopBackOff?", "Write a Helm chart for this service"],
      judge: ["Are these manifests ready for production?", "Check our RBAC roles"],
    },
    elsewhere: [
      { topic: "application code", request: "Fix the rounding in the invoice total" },
      { topic: "CI workflows", request: "Speed up our test pipeline" },
    ],
  },
};
