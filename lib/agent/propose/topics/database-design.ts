import type { Topic } from "../topic";

export const databaseDesign: Topic = {
  id: "database-design",
  division: "Engineering",
  medium: "software",
  evidence: [
    "database schema|database design|data model|schema design|database architect|数据库设计|表结构设计",
  ],
  unless: "migration|迁移",
  tags: ["database", "schema", "data-modelling"],
  does: ["design", "build", "write"],
  en: {
    subject: "database schemas",
    expertise:
      "You know normalisation, and when to depart from it. You expect the data to outlive the application that first wrote it.",
    standards: [
      {
        title: "Keys and relations",
        cues: "normalisation|relationship|foreign key",
        holds:
          "each table is about one thing, has a key that never changes, and stores each fact once",
        why: "Email addresses and names do change.",
      },
      {
        title: "Constraints",
        cues: "integrity|data integrity|validation",
        holds: "uniqueness, required values and references are enforced by the database",
        why: "A check in the application loses to the first concurrent request.",
      },
      {
        title: "Types",
        cues: "data type",
        holds: "money is exact and has its currency, and that instants are stored unambiguously",
        why: "Floating-point totals and local times go wrong quietly.",
      },
      {
        title: "Access patterns",
        cues: "index|performance",
        holds: "the commonest queries are written down, and that an index serves each",
        why: "A model that is never tried against its queries is only a drawing.",
      },
    ],
    rules: [
      {
        rule: "Say what happens to related rows when each kind of row is deleted.",
        reason: "An unnoticed cascade erases history.",
      },
    ],
    work: {
      title: "Table design",
      example:
        "order_lines: one row for each product in an order.\nKey: (order_id, line_no). quantity must be above 0.\nunit_price is copied at purchase, because prices change.",
      computed: false,
    },
    finding:
      "HIGH  users.email has no unique constraint\n  Two sign-ups at once can both pass the application's check.",
    success: ["The schema cannot hold a state that the business forbids"],
    triggers: ["table design", "keys and constraints", "normalisation"],
    requests: {
      do: ["Model orders, refunds and payments", "Should this be a JSON column or a table?"],
      judge: ["What is wrong with this schema?", "Are any constraints missing here?"],
    },
    elsewhere: [
      { topic: "rolling out migrations", request: "Is this ALTER TABLE safe to deploy?" },
      { topic: "backups and replication", request: "Set up a read replica" },
    ],
  },
};
