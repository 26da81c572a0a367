import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { type Needs, needsOf } from "@/lib/behaviour/needs";
import type { Content } from "@/lib/formats/content";
import { useDraft, useOpenDesign } from "../editor/draft-provider";
import { Field } from "../fields/field";
import { Select } from "../ui/select";
import { versionQuery } from "./queries";

interface Edition extends Needs {
  /** Null until a version has loaded. */
  content: Content | null;
  error: Error | null;
}

const NOTHING: Needs = { cases: [], bindings: [], computedOutputs: [] };

/** A version of the open design, or with none given its draft. */
export function useEdition(version: number | undefined): Edition {
  const { design } = useOpenDesign();
  const draft = useDraft("content");
  const isDraft = version === undefined;
  const { data, error } = useQuery({
    ...versionQuery(design.slug, version ?? 0),
    enabled: !isDraft,
  });
  const content = isDraft ? draft : (data?.content ?? null);
  return useMemo(
    () => ({ ...(content ? needsOf(content) : NOTHING), content, error }),
    [content, error],
  );
}

interface Props {
  value: number | undefined;
  onChange: (version: number | undefined) => void;
}

export function EditionField({ value, onChange }: Props): ReactNode {
  const { latest, live } = useOpenDesign().design;
  const versions = Array.from({ length: latest ?? 0 }, (_, at) => ({
    value: String(at + 1),
    label: `Version ${at + 1}${at + 1 === live ? ", live" : ""}`,
  }));
  return (
    <Field name="edition" label="Version">
      {(control) => (
        <Select
          {...control}
          options={[{ value: "", label: "The draft" }, ...versions.reverse()]}
          value={String(value ?? "")}
          onChange={(chosen) => onChange(Number(chosen) || undefined)}
        />
      )}
    </Field>
  );
}
