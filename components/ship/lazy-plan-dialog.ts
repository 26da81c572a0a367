import dynamic from "next/dynamic";

/** The dialog brings the diff view with it, which lists have no other need for. */
export const LazyPlanDialog = dynamic(() => import("./plan-dialog").then((m) => m.PlanDialog), {
  ssr: false,
});
