"use client";

import dynamic from "next/dynamic";
import { type ReactNode, use } from "react";
import type { Person } from "@/lib/live/live-message";
import { PeopleHere } from "./people-here";

const Faces = dynamic(() => import("./faces").then((m) => m.Faces), { ssr: false });

/** Who else is here. Without `people`, those of the open design. */
export function Presence({ people: given }: { people?: readonly Person[] }): ReactNode {
  const here = use(PeopleHere);
  const people = given ?? here;
  return people.length > 0 && <Faces people={people} />;
}
