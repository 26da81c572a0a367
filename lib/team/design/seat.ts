import type { Member } from "../member";
import { coordinate } from "./crafts/coordinate";
import type { Craft } from "./crafts/craft";
import { craftsOf } from "./crafts/crafts";
import type { Lens } from "./crafts/lenses";
import { bestOf, sharedTerms } from "./read/clauses";

/** A member while it is being designed, with what its prompt is to say of this process. */
export interface Seat {
  member: Member;
  crafts: Craft[];
  /** The person's words for who it is and what it does. */
  words: string;
  duties: string[];
  /** What it looks for, if its work is to judge. */
  lens?: Lens | undefined;
  /** The systems that it works in, and those that it only reads. */
  uses: string[];
  reads: string[];
  notes: Record<
    "role" | "goals" | "expertise" | "input" | "output" | "rules" | "edgeCases",
    string[]
  >;
}

export function seatOf(member: Member, known: Partial<Seat> = {}): Seat {
  const isCoordinator = member.roleType === "coordinator";
  return {
    member,
    crafts: isCoordinator ? [coordinate] : craftsOf(member.description, member.role),
    words: `${member.role}; ${member.description}`,
    duties: [],
    uses: [],
    reads: [],
    notes: {
      role: [],
      goals: [],
      expertise: [],
      input: [],
      output: [],
      rules: [],
      edgeCases: [],
    },
    ...known,
  };
}

export function workersOf(seats: readonly Seat[]): Seat[] {
  return seats.filter(({ member }) => member.roleType !== "coordinator");
}

export function coordinatorOf(seats: readonly Seat[]): Seat | undefined {
  return seats.find(({ member }) => member.roleType === "coordinator");
}

/** The worker that the words are about: by its own words first, then by its kind of work. */
export function seatFor(
  seats: readonly Seat[],
  words: string,
  { ignoring, crafts = [] }: { ignoring: string; crafts?: readonly string[] },
): Seat | undefined {
  return bestOf(workersOf(seats), (seat) => {
    const own = seat.crafts.map(({ id }) => id);
    const rank = crafts.findIndex((id) => own.includes(id));
    const affinity = rank < 0 ? 0 : 1 + 1 / (rank + 2);
    return sharedTerms(words, seat.words, ignoring) + affinity;
  });
}

export function holdsApproval({ member }: Seat): boolean {
  return member.escalations.some(({ condition }) => condition.includes("granted == null"));
}
