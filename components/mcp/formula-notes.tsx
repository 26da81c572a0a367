import type { ReactNode } from "react";
import type { FormulaConfig } from "@/lib/ship/formula-config/formula-config";
import { Callout } from "../ui/callout";
import { CodeBlock } from "../ui/code-block";
import { Sentence } from "../ui/sentence";

/** What goes with an export that needs formula tools. */
export function FormulaNotes({
  config: { settings, notes },
}: {
  config: FormulaConfig;
}): ReactNode {
  if (notes.length === 0) return null;
  const inZip = settings
    ? `The zip has a new \`${settings.paths[0]}\`. If your project has one, keep yours and add the entry, as \`muster export\` does.`
    : [];
  return (
    <>
      <Callout>
        <Sentence text={notes.concat(inZip).join(" ")} />
      </Callout>
      {settings && (
        <details>
          <summary className="w-fit cursor-pointer text-muted text-xs">Show the entry</summary>
          <div className="mt-2">
            <CodeBlock title={settings.paths[0]} text={settings.update(null) ?? ""} />
          </div>
        </details>
      )}
    </>
  );
}
