import dynamic from "next/dynamic";

export const LazyFixDialog = dynamic(() => import("./fix-dialog").then((m) => m.FixDialog), {
  ssr: false,
});

export const LazyLabelDialog = dynamic(() => import("./label-dialog").then((m) => m.LabelDialog), {
  ssr: false,
});

export const LazyCasesDialog = dynamic(() => import("./cases-dialog").then((m) => m.CasesDialog), {
  ssr: false,
});

export const LazyRenameDialog = dynamic(
  () => import("./rename-dialog").then((m) => m.RenameDialog),
  { ssr: false },
);

export const LazyOverlapsDialog = dynamic(
  () => import("./overlaps-dialog").then((m) => m.OverlapsDialog),
  { ssr: false },
);
