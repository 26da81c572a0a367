import dynamic from "next/dynamic";

/** A URL can open the dialog, and a dialog cannot be rendered on the server. */
export const LazyTargetDialog = dynamic(
  () => import("./target-dialog").then((m) => m.TargetDialog),
  { ssr: false },
);
