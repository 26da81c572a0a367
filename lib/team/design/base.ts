import type { Team } from "../team";
import type { Fields } from "./flow/name-fields";
import type { Constraint } from "./read/read-constraints";
import type { Pain } from "./read/read-pains";
import type { System } from "./read/read-systems";
import type { Seat } from "./seat";

/** What the answers say that can add a member or hold up the work. */
export interface Facts {
  pains: Pain[];
  constraints: Constraint[];
  systems: System[];
}

/** A team's members and handoffs, from steps or from a template, before the other answers shape it. */
export interface Base {
  /** Its members are in `seats` until their prompts are written. */
  team: Team;
  seats: Seat[];
  fields: Fields;
  /** The constraints that the handoffs already obey. */
  placed: Set<Constraint>;
}
