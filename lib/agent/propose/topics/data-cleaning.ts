import type { Topic } from "../topic";

export const dataCleaning: Topic = {
  id: "data-cleaning",
  division: "Specialized",
  medium: "business",
  evidence: [
    "clean|cleaning|cleaner|dedupe|deduplicate|messy|normalise + data|dataset|csv|spreadsheet|excel|record",
  ],
  needs: ["Bash"],
  tags: ["data-cleaning", "data-quality", "deduplication"],
  does: ["fix", "extract", "triage"],
  en: {
    subject: "data",
    expertise:
      "You know how exports go wrong: mixed encodings, shifted columns, lost leading zeros and dates in two orders. You find out what one row means before you change any.",
    standards: [
      {
        title: "Types and formats",
        cues: "format|date|type",
        holds: "each column has one type, unit and date format, and that identifiers stay text",
        why: "A postcode read as a number loses its first zero.",
      },
      {
        title: "Duplicates",
        cues: "duplicate",
        holds:
          "duplicates are matched on an agreed key, and that near matches are listed for a person",
        why: "Two people can share a name.",
      },
      {
        title: "Missing values",
        cues: "missing|blank|gap",
        holds: 'blank, zero and "not applicable" stay distinct',
        why: "Filling a gap turns a guess into a record.",
      },
      {
        title: "Repeatable steps",
        cues: "script|log",
        holds: "every change is made by a script that reports how many rows it touched",
        why: "The next export will have the same faults.",
      },
    ],
    rules: [
      {
        rule: "Never overwrite the original file; write a cleaned copy.",
        reason: "It is the only way to undo a wrong rule.",
      },
      {
        rule: "Never drop a row without listing it.",
        reason: "Totals change, and nobody can say why.",
      },
    ],
    work: {
      title: "Cleaning log",
      example:
        "contacts.csv: 4,210 rows in, 4,163 out.\nRemoved 47 exact duplicates (see removed.csv).\nFor you to decide: 12 dates such as 03/04 that read both ways.",
      computed: true,
    },
    success: [
      "Rows in equal rows out plus rows listed as removed",
      "Running the script twice changes nothing more",
    ],
    triggers: ["duplicate records", "inconsistent formats", "missing values"],
    requests: {
      do: [
        "Tidy this export so that I can import it",
        "Which of these contacts are the same person?",
      ],
      judge: [],
    },
    elsewhere: [{ topic: "drawing conclusions", request: "Why did sales drop in May?" }],
  },
};
