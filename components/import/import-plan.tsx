import type { ReactNode } from "react";
import type { FileError } from "@/lib/formats/source-file";
import { plural } from "@/lib/text/plural";
import { SeverityIcon } from "../findings/severity-icon";
import { ShortList } from "../ship/short-list";
import { Panel } from "../ui/panel";
import { Sentence } from "../ui/sentence";

export function RefusedFiles({ errors }: { errors: readonly FileError[] }): ReactNode {
  if (errors.length === 0) return null;
  return (
    <Panel title="Refused" aside={plural(errors.length, "file")}>
      <ShortList label="Refused files" items={errors} first={20} className="divide-y">
        {({ path, line, message }) => (
          <li key={path} className="flex gap-2 px-3.5 py-2 text-xs">
            <SeverityIcon severity="error" />
            <p className="wrap-anywhere min-w-0">
              <code className="block">
                {path}:{line}
              </code>
              <Sentence text={message} />
            </p>
          </li>
        )}
      </ShortList>
    </Panel>
  );
}

export function SkippedFiles({ paths }: { paths: readonly string[] }): ReactNode {
  if (paths.length === 0) return null;
  return (
    <details className="text-muted">
      <summary>
        {plural(paths.length, "file was", "files were")} read and found to be no definition
      </summary>
      <pre className="wrap-anywhere mt-2 whitespace-pre-wrap font-mono text-xs/5">
        {paths.join("\n")}
      </pre>
    </details>
  );
}
