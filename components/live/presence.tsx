"use client";

import { type ReactNode, use } from "react";
import type { Person } from "@/lib/live/live-message";
import { Faces } from "./faces";
import { PeopleHere } from "./people-here";

/** Who else is here. Without `people`, those of the open design. */
export function Presence({ people: given }: { people?: readonly Person[] }): ReactNode {
  const here = use(PeopleHere);
  const people = given ?? here;
  return people.length > 0 && <Faces people={people} />;
}
