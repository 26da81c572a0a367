import dynamic from "next/dynamic";

/** The dialog brings every format's code with it, which lists have no other need for. */
export const LazyExportDialog = dynamic(
  () => import("./export-dialog").then((m) => m.ExportDialog),
  {
    ssr: false,
  },
);
