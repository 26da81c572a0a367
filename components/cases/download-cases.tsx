import { FileJson, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { useOpenDesign } from "../editor/draft-provider";
import { downloadFile } from "../export/download";
import { Menu } from "../ui/menu";

export function DownloadCases({ cases }: { cases: readonly BehaviourCase[] }): ReactNode {
  const { design } = useOpenDesign();

  async function download(suffix: "csv" | "jsonl"): Promise<void> {
    const { casesAsCsv, casesAsJsonLines } = await import("@/lib/behaviour/files/write-cases");
    const text = suffix === "csv" ? casesAsCsv(cases) : casesAsJsonLines(cases);
    downloadFile({ path: `${design.slug}-cases.${suffix}`, text, encoding: "utf-8" });
  }

  return (
    <Menu
      label="Download the cases"
      items={[
        { label: "Download as CSV", icon: Sheet, run: () => void download("csv") },
        { label: "Download as JSON Lines", icon: FileJson, run: () => void download("jsonl") },
      ]}
    />
  );
}
