import dynamic from "next/dynamic";

export const LazyInstallDialog = dynamic(
  () => import("./install-dialog").then((m) => m.InstallDialog),
  { ssr: false },
);
