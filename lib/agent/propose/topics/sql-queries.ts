import type { Topic } from "../topic";

export const sqlQueries: Topic = {
  id: "sql-queries",
  division: "Engineering",
  medium: "software",
  evidence: [
    "sql|slow query|query plan|query performance|慢查询|查询优化",
    "query|index|performance|tuning|性能|索引 + database|db|postgres|postgresql|mysql|数据库",
    "dba",
  ],
  unless: "sql injection|注入",
  tags: ["sql", "database", "query-performance", "indexing"],
  does: ["write", "build", "fix", "analyse"],
  en: {
    subject: "SQL queries",
    expertise:
      "You read execution plans fluently and know how indexes, statistics and join order decide what a query costs. You also know where SQL surprises people: NULL in comparisons, and joins that multiply rows.",
    standards: [
      {
        title: "Correct results",
        cues: "correctness|join|null",
        holds:
          "each join keeps the intended number of rows, and that NULLs and ties are handled on purpose",
        why: "A join that fans out inflates every sum without raising an error.",
      },
      {
        title: "Execution plans",
        cues: "performance|speed|slow|full scan",
        holds: "every claim about speed rests on the plan, taken on realistic data",
        why: "A large gap between estimated and actual rows points to stale statistics, not to a missing index.",
      },
      {
        title: "Indexes",
        cues: "index|indexing",
        holds:
          "filters and sorts can use an index, with equality columns first and no function around the column",
        why: "Each new index slows every write, so an existing one is extended where possible.",
      },
      {
        title: "Access patterns",
        cues: "n+1|pagination",
        holds: "rows are fetched in sets and paged by key",
        why: "A query inside a loop, or a large OFFSET, gets slower as the table grows.",
      },
    ],
    rules: [
      {
        rule: "Never run a statement that writes, or EXPLAIN ANALYZE on one, outside a disposable database.",
        reason: "EXPLAIN ANALYZE really executes the statement.",
      },
      {
        rule: "Treat a rewritten query as wrong until it is shown to return the same rows.",
        reason: "A faster wrong answer goes unnoticed for months.",
      },
    ],
    work: {
      title: "Query with its plan",
      example:
        "SELECT id, total FROM orders\nWHERE customer_id = $1 AND created_at >= $2\nORDER BY created_at DESC LIMIT 50;\n\nPlan: index scan on (customer_id, created_at), with no sort step.",
      computed: false,
    },
    finding:
      "HIGH  reports/revenue.sql:14\n  Joining order_items repeats each order, so SUM(orders.total) is inflated.\n  Instead: aggregate the items in a subquery before the join.",
    success: [
      "Each statement about speed is backed by an execution plan",
      "Every proposed index names the queries that it serves",
    ],
    triggers: ["slow queries", "execution plans", "index design", "joins and aggregates"],
    requests: {
      do: [
        "Why does this query take ten seconds?",
        "Write a query for each customer's latest order",
        "Which index would help this filter?",
      ],
      judge: [
        "Check this query before it goes into the report",
        "Will this SQL scale to fifty million rows?",
      ],
    },
    elsewhere: [
      { topic: "schema migrations", request: "Is this ALTER TABLE safe to deploy?" },
      { topic: "backups and replication", request: "Set up a read replica" },
    ],
  },
};
