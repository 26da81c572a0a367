import type { Neighbour } from "@/lib/assist/instructions";
import type { Subject } from "@/lib/assist/subject";
import type { Task } from "@/lib/assist/task";
import { parseDescription } from "@/lib/routing/description";
import type { Db } from "../database/client";
import { studioRouter } from "../routing/open-router";
import { readRoster } from "../routing/read-roster";

const NEAREST = 5;
const COLLEAGUES = 20;

/** A member's colleagues. For an agent's description or cases, the live agents nearest to it. */
export async function readNeighbours(
  db: Db,
  subject: Subject,
  task: Task,
  slug: string,
): Promise<Neighbour[]> {
  if (subject.kind === "team") {
    const others = subject.team.members.filter(({ id }) => id !== subject.member);
    return others.slice(0, COLLEAGUES).map(({ id, description }) => ({ name: id, description }));
  }
  if (task.kind === "rewrite" || task.kind === "draft") return [];
  const { name, description } = subject.agent;
  const [router, roster] = [await studioRouter(db), await readRoster(db)];
  const work = `${name} ${parseDescription(description).claims}`;
  const [routing] = await router.route(roster, [work], { ranked: NEAREST + 1 });
  return (routing?.ranking ?? [])
    .flatMap((near) => roster.filter((live) => live.name === near.name && near.score > 0))
    .filter((live) => live.name !== name && live.slug !== slug)
    .slice(0, NEAREST)
    .map((live) => ({ name: live.name, description: live.description }));
}
