import dynamic from "next/dynamic";

export const LazySourceEditor = dynamic(
  () => import("./source-editor").then((m) => m.SourceEditor),
  {
    ssr: false,
    loading: () => <p className="p-6 text-muted">Loading the editor…</p>,
  },
);

export const VIEWS = [
  { value: "form", label: "Form" },
  { value: "source", label: "Source" },
] as const;
