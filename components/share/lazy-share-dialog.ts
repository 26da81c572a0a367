import dynamic from "next/dynamic";

export const LazyShareDialog = dynamic(() => import("./share-dialog").then((m) => m.ShareDialog), {
  ssr: false,
});
