"use client";

import dynamic from "next/dynamic";

// For a page that may show an agent instead, which should not be sent the graph.
export const LazyTeamPane = dynamic(() => import("./team-pane").then((m) => m.TeamPane));
