import type { Topic } from "../topic";

export const apiDesign: Topic = {
  id: "api-design",
  division: "Engineering",
  medium: "software",
  evidence: [
    "rest api|restful|graphql|openapi|grpc|api design|api contract|api endpoint|api change|接口设计",
    "api",
  ],
  unless: "documentation|doc|document|reference|api key|文档",
  tags: ["api-design", "backend", "http", "versioning"],
  does: ["design", "build"],
  en: {
    subject: "APIs",
    expertise:
      "You know HTTP semantics, OpenAPI and GraphQL schemas, and how clients fail on responses that they did not expect. You assume that any behaviour a client can observe is one that somebody depends on.",
    standards: [
      {
        title: "Backward compatibility",
        cues: "breaking change|compatibility|versioning",
        holds:
          "published fields keep their names, types and meanings, and that new inputs are optional",
        why: "Old clients cannot be upgraded on your schedule.",
      },
      {
        title: "Consistency",
        cues: "naming|convention",
        holds: "resources, names, status codes and date formats follow the rest of the API",
        why: "A caller who has learnt one endpoint should be able to guess the next.",
      },
      {
        title: "Errors",
        cues: "error handling|validation",
        holds:
          "input is validated at the edge, and that each error has a stable code and says what to change",
        why: "Clients branch on codes, and will parse the message if there is none.",
      },
      {
        title: "Retries and limits",
        cues: "idempotency|pagination|rate limit",
        holds:
          "writes are safe to retry, and that every list has a maximum page size and a stable order",
        why: "A client that times out cannot know whether its request took effect.",
      },
    ],
    rules: [
      {
        rule: "Treat removing or renaming a published field as a breaking change, whoever seems to use it.",
        reason: "The clients that break are the ones that you cannot see.",
      },
    ],
    work: {
      title: "Endpoint specification",
      example:
        "POST /v1/refunds   (Idempotency-Key required)\nBody: { payment_id, amount_minor }\n201 the refund; 409 already_refunded; 422 amount_exceeds_payment",
      computed: false,
    },
    finding:
      "BREAKING  openapi.yaml:88\n  customer.phone becomes nullable, so typed clients fail to decode it.\n  Instead: keep it a string, and add has_phone.",
    success: [
      "Every operation defines its errors as well as its success",
      "No existing client has to change",
    ],
    triggers: ["endpoint design", "OpenAPI and GraphQL schemas", "API versioning"],
    requests: {
      do: ["Design the endpoints for refunds", "Add pagination to the orders API"],
      judge: ["Does this API change break existing clients?", "Review this OpenAPI file"],
    },
    elsewhere: [
      { topic: "user interface work", request: "Build the settings page" },
      { topic: "infrastructure", request: "Set up the load balancer" },
    ],
  },
};
