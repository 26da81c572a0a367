import type { Discovery } from "../../discovery";
import type { Team } from "../../team";
import { assure } from "../crafts/assure";
import type { Notebook } from "../notebook";
import { isNone } from "../read/clauses";
import { type Seat, workersOf } from "../seat";

const PILOT_SIZE = 4;
const MAX_SUMMARY = 140;

/** Names the team, and says what it is for. A template keeps its own description. */
export function describeTeam(
  team: Team,
  seats: readonly Seat[],
  { process, success }: Discovery,
  notebook: Notebook,
): void {
  const { say, subject, sentence } = notebook;
  const isNamed = !isNone(process);
  if (isNamed || team.name === "") team.name = subject.name;
  if (isNamed)
    notebook.explain(
      "name",
      "process",
      process,
      say(
        `The team is named after it, and its members call one piece of work “${subject.item}”.`,
        `团队以此命名，成员把每件工作称为“${subject.item}”。`,
      ),
    );
  else
    notebook.advise(
      say(
        "The process was not named, so give the team a name of your own.",
        "没有说明是什么流程，请自行为团队命名。",
      ),
    );

  const aim = isNone(success)
    ? ""
    : say(
        `How success is measured: ${sentence(success.trim())}`,
        `成功的标准：${sentence(success.trim())}`,
      );
  if (team.description !== "") {
    team.mission = [team.mission, aim].filter(Boolean).join("\n\n");
    return;
  }
  team.description = summaryOf(seats, notebook);
  const opening = isNamed
    ? say(
        `This team runs one process: ${sentence(process.trim())}`,
        `本团队负责的流程：${sentence(process.trim())}`,
      )
    : "";
  team.mission = [opening, team.mission, aim].filter(Boolean).join("\n\n");
}

/** The members' first duties in a line, as many as fit. */
function summaryOf(seats: readonly Seat[], { say, sentence, subject }: Notebook): string {
  const duties = workersOf(seats)
    .filter(({ crafts }) => crafts[0] !== assure)
    .flatMap(({ duties }) => duties.slice(0, 1));
  const said = duties.map((duty) =>
    duty.replace(/ ?[(（].*/, "").replace(/^[A-Z](?=[a-z]+\b)/, (letter) => letter.toLowerCase()),
  );
  while (said.length > 2 && said.join("").length > MAX_SUMMARY) said.splice(-2, 1);
  return sentence(
    said.length > 0
      ? `${subject.name}${say(": ", "：")}${said.join(say("; ", "；"))}`
      : subject.name,
  );
}

export function adviseOnStart(seats: readonly Seat[], { say, fill, list }: Notebook): string {
  const pilot = fill(
    say(
      "a pilot on a few real {items}, with a person reading every result",
      "少量真实的{item}试点，每个结果都由人过目",
    ),
  );
  const defaults = say(
    "Targets and response times that you did not give are starting values.",
    "你没有给出的指标和响应时限都只是起步值。",
  );
  if (seats.length <= PILOT_SIZE)
    return say(`Start with ${pilot}. ${defaults}`, `先用${pilot}。${defaults}`);
  const first = list(
    workersOf(seats)
      .slice(0, PILOT_SIZE - 1)
      .map(({ member }) => member.role),
  );
  return say(
    `Start with 3 or 4 members, such as the coordinator with the ${first}, and ${pilot}. ${defaults}`,
    `建议先从 3 到 4 位成员起步，比如协调员加上${first}，用${pilot}。${defaults}`,
  );
}
