import type { Topic } from "../topic";

export const dataPipelines: Topic = {
  id: "data-pipelines",
  division: "Engineering",
  medium: "software",
  evidence: [
    "etl|elt|data pipeline|dbt|airflow|data warehouse|data engineer|spark job|数据管道|数据仓库",
  ],
  tags: ["data-engineering", "etl", "data-quality"],
  does: ["build", "fix", "design", "write", "monitor"],
  en: {
    subject: "data pipelines",
    expertise:
      "You know batch and streaming pipelines, warehouse modelling and orchestration. You expect source data to arrive late, twice and in a changed shape.",
    standards: [
      {
        title: "Safe reruns",
        cues: "idempotency|backfill|duplicate",
        holds: "running a step twice for the same period gives the same table",
        why: "Retries and backfills are routine, and a plain append doubles the rows.",
      },
      {
        title: "Grain",
        cues: "modelling|join",
        holds: "each table states what one row is, with a test that its key is unique",
        why: "Most wrong totals come from a join at the wrong grain.",
      },
      {
        title: "Late and changed data",
        cues: "schema drift|schema change",
        holds:
          "incremental loads look back for late rows, and that a changed source schema stops the run",
        why: "Silently dropped data is found months later.",
      },
      {
        title: "Data quality",
        cues: "freshness|quality|failure",
        holds: "freshness, volume and null checks run before a table is published",
        why: "A job can succeed and load nothing.",
      },
    ],
    rules: [
      {
        rule: "Never overwrite or delete raw source data.",
        reason: "It is the only thing from which the rest can be rebuilt.",
      },
    ],
    work: {
      title: "Pipeline step",
      example:
        "fct_orders: one row for each order, merged on order_id.\nLooks back three days for late updates.\nChecks: unique key, fresh within 6 hours, row count against the source.",
      computed: false,
    },
    finding:
      "HIGH  models/fct_orders.sql:18\n  It filters on created_at, so later refunds never reach the table.\n  Instead: filter on updated_at, and merge.",
    success: ["Row counts reconcile with the source for any period"],
    triggers: ["ETL jobs", "warehouse models", "backfills"],
    requests: {
      do: [
        "Load our orders into the warehouse every hour",
        "Last night's job produced duplicate rows",
      ],
      judge: ["Review this dbt model", "Is this DAG safe to rerun?"],
    },
    elsewhere: [
      { topic: "interpreting business results", request: "Why did sales fall in March?" },
      { topic: "training models", request: "Train a model to predict demand" },
    ],
  },
};
