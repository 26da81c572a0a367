"use client";

import dynamic from "next/dynamic";

// A page is sent every client component that it might render, unless one of them asks for it lazily.
export const Contribution = dynamic(() => import("./contribution").then((m) => m.Contribution));
export const DryRuns = dynamic(() => import("./dry-runs").then((m) => m.DryRuns));
export const TeamPicture = dynamic(() => import("./team-picture").then((m) => m.TeamPicture));
