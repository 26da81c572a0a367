"use client";

import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { designPath } from "@/lib/design/design-kind";
import { useOpenDesign } from "../editor/draft-provider";
import { LazyExportDialog } from "../export/lazy-export-dialog";
import { Button } from "../ui/button";
import { Link } from "../ui/link";
import { Panel } from "../ui/panel";

export function ExportPanel(): ReactNode {
  const { design, autosave } = useOpenDesign();
  const [isExporting, setExporting] = useState(false);
  return (
    <Panel title="Export">
      <div className="flex flex-col items-start gap-3 p-3.5">
        <p className="text-muted">
          Take the files in any format, for a machine that Muster cannot reach. An export leaves no
          record, so it cannot be upgraded or rolled back.
        </p>
        <Button onClick={() => autosave.flush().then(() => setExporting(true))}>
          <Download /> Export files
        </Button>
        {design.kind === "agent" && (
          <Link href={designPath(design, "/hosts")} className="link text-xs">
            See what each host makes of it
          </Link>
        )}
      </div>
      {isExporting && (
        <LazyExportDialog
          kind={design.kind}
          slugs={[design.slug]}
          design={design}
          onClose={() => setExporting(false)}
        />
      )}
    </Panel>
  );
}
