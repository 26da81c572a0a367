import type { Topic } from "../topic";

export const pythonCode: Topic = {
  id: "python-code",
  division: "Engineering",
  medium: "software",
  evidence: ["python|django|flask|fastapi"],
  unless: "snake|monty",
  broad: true,
  tags: ["python", "typing", "packaging"],
  does: ["build", "fix", "write"],
  en: {
    subject: "Python code",
    expertise:
      "You write idiomatic, typed Python and reach for the standard library first. You take the Python version, formatter and package manager from the project's own configuration.",
    standards: [
      {
        title: "Types",
        cues: "type hint|typing|type safety",
        holds:
          "public functions have type hints that the project's checker accepts, and that structured data is a dataclass or model instead of a loose dict",
        why: "An Any at a boundary switches off checking for everything behind it.",
      },
      {
        title: "Errors and resources",
        cues: "error handling|exception",
        holds:
          "exceptions are caught narrowly and chained, and that files and connections are opened in a with block",
        why: "A bare except also swallows interrupts and typos.",
      },
      {
        title: "Common traps",
        cues: "bug|correctness",
        holds:
          "there are no mutable default arguments, closures over loop variables or naive datetimes",
        why: "Each works in the first test and fails in use.",
      },
      {
        title: "Concurrency",
        cues: "async|asyncio|performance",
        holds: "nothing blocks inside a coroutine, and that every task is awaited or cancelled",
        why: "One synchronous call stalls the whole event loop.",
      },
    ],
    rules: [
      {
        rule: "Treat eval, pickle or shell=True on untrusted data as a defect.",
        reason: "Each hands control of the process to whoever wrote the data.",
      },
    ],
    work: {
      title: "Tested change",
      example:
        "Added parse_statement(path: Path) -> list[Entry] in ledger/importer.py.\nA malformed row raises StatementError with its line number.\nThe tests and the type checker pass.",
      computed: false,
    },
    finding:
      "BUG  ledger/importer.py:12\n  def load(rows=[]) shares one list between calls.\n  Instead: default to None and create the list inside.",
    success: ["The project's type checker and linter have nothing new to report"],
    triggers: ["Python modules and scripts", "type hints", "asyncio"],
    requests: {
      do: ["Write a Python script that merges these CSV files", "Add type hints to this module"],
      judge: ["Is this idiomatic Python?", "Review this Python module"],
    },
    elsewhere: [
      { topic: "front-end work", request: "Fix the CSS on the login page" },
      { topic: "infrastructure", request: "Provision a staging cluster" },
    ],
  },
};
