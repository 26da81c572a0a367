import { fieldOf } from "./field-of";
import { MAX_TEAM_SIZE, type Recommended, type Recruit } from "./recommendation";
import { bestFor, fitnessFor } from "./supporting-seats";

export interface Worker {
  agent: Recruit;
  reason: string;
}

export interface Seating {
  team: Recommended[];
  /** Workers for whom the team had no seat. */
  left: Worker[];
  notes: string[];
}

export interface Pool {
  roster: readonly Recruit[];
  task: string;
  scoreOf: (agent: Recruit) => number;
}

/** Seats each worker in turn, if it fits beside the tester and coordinator that it would bring. */
export function seatTeam(workers: readonly Worker[], pool: Pool): Seating {
  const seated: Worker[] = [];
  const left: Worker[] = [];
  for (const worker of workers) {
    const fits = withSupport([...seated, worker], pool).team.length <= MAX_TEAM_SIZE;
    (fits ? seated : left).push(worker);
  }
  return { ...withSupport(seated, pool), left };
}

export function asSpecialist({ agent, reason }: Worker): Recommended {
  return { name: agent.name, seat: "specialist", division: fieldOf(agent).division, reason };
}

function withSupport(workers: readonly Worker[], pool: Pool): Omit<Seating, "left"> {
  const team = workers.map(asSpecialist);
  const notes: string[] = [];

  function fill(seat: "tester" | "coordinator", need: string): void {
    const free = pool.roster.filter(({ name }) => !team.some((one) => one.name === name));
    const serving = workers.find(({ agent }) => fitnessFor(seat, agent) > 0)?.agent;
    const seated = team.find(({ name, seat }) => name === serving?.name && seat === "specialist");
    const added = seated ? null : bestFor(seat, free, pool.task, pool.scoreOf);
    if (seated) seated.seat = seat;
    else if (!added) notes.push(`${need}, but the roster has none.`);
    else team.push({ ...asSpecialist({ agent: added, reason: `${need}.` }), seat });
  }

  if (workers.some(({ agent }) => fieldOf(agent).worksOnCode)) {
    fill("tester", "Work on code needs a tester");
  }
  // A tester belongs with the code that it tests, or all work on code would span two divisions.
  const divisions = new Map(
    team.flatMap(({ seat, division }) =>
      seat === "specialist" && division ? [[division.toLowerCase(), division] as const] : [],
    ),
  );
  if (divisions.size > 1) {
    fill("coordinator", `Work across ${[...divisions.values()].join(" and ")} needs a coordinator`);
  }
  return { team, notes };
}
