import { FORMULAS_ONLY } from "@/lib/ship/formula-config/launch";
import { type JsonRecord, textOf } from "../../json";
import { withLf } from "../../syntax/lines";
import { type Crew, namesIn } from "./crew";
import { CREW_TOOLS } from "./crew-tools";
import { INPUT } from "./placeholders";
import { methodsOf, scanModule } from "./scan-module";

/** All that crew.py is made from. It is keys only, so nobody's text can become code. */
interface Shape {
  tools: string[];
  agents: string[];
  manager: string | null;
  hasFormulas: boolean;
  /** A task with `calledBy` runs only when an earlier answer gives that name. */
  tasks: { key: string; calledBy: string | null }[];
}

const BUILD_AGENT = `def build_agent(config: dict) -> Agent:
    built = Agent(config=config)
    # These belong to the model, so CrewAI does not take them from agents.yaml itself.
    for setting in ("temperature", "max_tokens"):
        if setting in config:
            setattr(built.llm, setting, config[setting])`;

const CONNECT = `    # Left to itself, CrewAI gives a delegated agent no MCP tools, and names each after the command.
    for served in built.get_mcp_tools(built.mcps or []):
        served.name = served.original_tool_name
        built.tools = [*(built.tools or []), served]
    built.mcps = None`;

const ROUTED_TASK = String.raw`def hands_to(name: str, answer: str) -> bool:
    """An answer with no "Next:" line goes to everyone it could go to, so that no work is dropped."""
    lines = re.findall(r"(?im)^\W*next[* ]*[:\uff1a]\s*(.*)", answer)
    named = re.findall(r"[a-z0-9_]+", " ".join(lines).lower().replace("-", "_"))
    return not lines or name in named


def routed_task(config: dict, name: str) -> Task:
    """A task that is skipped unless a task in its context ran, and handed the work on to it."""

    def is_handed_on(_previous: object) -> bool:
        senders = config.get("context") or []
        answers = [sender.output.raw for sender in senders if sender.output]
        return not senders or any(hands_to(name, answer) for answer in answers)

    return ConditionalTask(config=config, condition=is_handed_on)`;

const ADD_INPUT = `    @before_kickoff
    def add_team_input(self, inputs: dict) -> dict:
        return {**inputs, "${INPUT}": json.dumps(inputs, ensure_ascii=False, indent=2)}`;

export function crewModule({ agents, tasks, manager, conditional }: Crew): string {
  return moduleOf({
    tools: [...agents.values()].flatMap(({ tools }) => namesIn(tools)),
    agents: [...agents.keys()].filter((key) => key !== manager),
    manager,
    hasFormulas: [...agents.values()].some(hasFormulaServer),
    tasks: [...tasks].map(([key, { agent }]) => ({
      key,
      calledBy: conditional.includes(key) ? textOf(agent) : null,
    })),
  });
}

export function hasFormulaServer({ mcps = [] }: JsonRecord): boolean {
  return JSON.stringify(mcps).includes(FORMULAS_ONLY);
}

/** Whether this is a module that Muster wrote and that nobody has changed since. */
export function isGenerated(text: string): boolean {
  const module = scanModule(text);
  const keysOf = (decorator: string): string[] =>
    methodsOf(module, decorator).map(({ key }) => key);
  const tasks = methodsOf(module, "task").map(({ key, body }) => ({
    key,
    calledBy: /routed_task\(.*, "(\w+)"\)/.exec(body)?.[1] ?? null,
  }));
  const shape = { tools: keysOf("tool"), agents: keysOf("agent"), manager: module.manager, tasks };
  return moduleOf({ ...shape, hasFormulas: withLf(text).includes(CONNECT) }) === withLf(text);
}

function moduleOf(shape: Shape): string {
  const { agents, manager, tasks } = shape;
  const tools = CREW_TOOLS.filter(({ method }) => shape.tools.includes(method));
  const isRouted = tasks.some(({ calledBy }) => calledBy !== null);
  const classNames = tools.map(({ className }) => className).sort();
  const decorators = ["agent", "before_kickoff", "crew", "task", ...(tools[0] ? ["tool"] : [])];
  const head = [
    '"""The crew. Its agents and tasks are in config/, and each needs a method here."""',
    "",
    "import json",
    ...(isRouted ? ["import re"] : []),
    "",
    "from crewai import Agent, Crew, Process, Task",
    `from crewai.project import CrewBase, ${decorators.join(", ")}`,
    ...(isRouted ? ["from crewai.tasks.conditional_task import ConditionalTask"] : []),
    ...(tools[0] ? [`from crewai_tools import ${classNames.join(", ")}`] : []),
  ];
  const methods = [
    ADD_INPUT,
    ...tools.map(({ method: name, className }) =>
      method("@tool", name, className, `${className}()`),
    ),
    ...(manager === null
      ? []
      : [agentMethod("# No @agent: a manager is not in `agents`.", manager)]),
    ...agents.map((key) => agentMethod("@agent", key)),
    ...tasks.map(({ key, calledBy }) => {
      const config = `self.tasks_config["${key}"]`;
      const task = calledBy ? `routed_task(${config}, "${calledBy}")` : `Task(config=${config})`;
      return method("@task", key, "Task", task);
    }),
    method("@crew", "crew", "Crew", crewCall(manager)),
  ];
  const crewClass = `@CrewBase\nclass TeamCrew:\n${methods.join("\n\n")}\n`;
  const build = [BUILD_AGENT, ...(shape.hasFormulas ? [CONNECT] : []), "    return built"].join(
    "\n",
  );
  return [head.join("\n"), build, ...(isRouted ? [ROUTED_TASK] : []), crewClass].join("\n\n\n");
}

function agentMethod(above: string, key: string): string {
  return method(above, key, "Agent", `build_agent(self.agents_config["${key}"])`);
}

function method(above: string, name: string, type: string, result: string): string {
  return `    ${above}\n    def ${name}(self) -> ${type}:\n        return ${result}`;
}

function crewCall(manager: string | null): string {
  const process =
    manager === null
      ? ["process=Process.sequential"]
      : ["process=Process.hierarchical", `manager_agent=self.${manager}()`];
  const lines = ["agents=self.agents", "tasks=self.tasks", ...process];
  return `Crew(\n${lines.map((line) => `            ${line},\n`).join("")}        )`;
}
