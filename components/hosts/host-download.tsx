"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { FormatId } from "@/lib/formats/format-id";
import { useOpenDesign } from "../editor/draft-provider";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { Button } from "../ui/button";

export function HostDownload({ format }: { format: FormatId }): ReactNode {
  const { design, autosave } = useOpenDesign();
  const [exporting, setExporting] = useState(false);
  return (
    <>
      <Button onClick={() => autosave.flush().then(() => setExporting(true))}>
        <Download /> Download
      </Button>
      {exporting && (
        <LazyExportDialog
          kind="agent"
          slugs={[design.slug]}
          design={design}
          format={format}
          onClose={() => setExporting(false)}
        />
      )}
    </>
  );
}
