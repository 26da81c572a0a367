import dynamic from "next/dynamic";

export const LazyUpgradeDialog = dynamic(
  () => import("./upgrade-dialog").then((m) => m.UpgradeDialog),
  { ssr: false },
);
