import { Lightbulb } from "lucide-react";
import { createContext, type ReactNode, use, useId } from "react";
import type { Finding, Fix } from "@/lib/rules/finding";
import { FindingNote } from "../findings/finding-note";
import { FieldPresence } from "../live/people-here";

export type Note = Pick<Finding, "severity" | "message" | "remedy" | "fix"> & {
  field: string | null;
};

interface Annotations {
  notes: readonly Note[];
  /** Why each field holds what was proposed. */
  reasons?: Partial<Record<string, string>>;
  onFix?: (fix: Fix) => void;
  /** The field that is about to get the cursor, and so must not be folded away. */
  sought?: string | null;
}

/** What a form has to say about its fields. Each field picks out its own by name. */
export const FieldAnnotations = createContext<Annotations>({ notes: [] });

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
}

export interface ControlProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
}

const NOTES_SHOWN = 4;

export function Field({
  name,
  label,
  hint,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const { notes } = use(FieldAnnotations);
  const invalid = notes.some(({ field, severity }) => field === name && severity === "error");
  return (
    <div data-field={name} className="isolate flex min-w-0 flex-col gap-1.5">
      <div className="relative flex flex-wrap items-baseline gap-x-2">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        {hint && <span className="text-muted text-xs">{hint}</span>}
        <FieldPresence name={name} />
      </div>
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": invalid })}
      <FieldNotes id={`${id}-notes`} name={name} />
    </div>
  );
}

/** A field made of several controls. */
export function FieldGroup({
  name,
  label,
  hint,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <fieldset
      data-field={name}
      aria-labelledby={id}
      aria-describedby={`${id}-notes`}
      className="isolate flex min-w-0 flex-col gap-1.5"
    >
      <div className="relative flex flex-wrap items-baseline gap-x-2">
        <span id={id} className="font-semibold">
          {label}
        </span>
        {hint && <span className="text-muted text-xs">{hint}</span>}
        <FieldPresence name={name} />
      </div>
      {children}
      <FieldNotes id={`${id}-notes`} name={name} />
    </fieldset>
  );
}

/** What there is to say of one field. */
export function FieldNotes({ id, name }: { id?: string; name: string }): ReactNode {
  const { notes, reasons, onFix } = use(FieldAnnotations);
  const own = new Map(notes.filter(({ field }) => field === name).map((n) => [n.message, n]));
  return (
    <div id={id} className="flex flex-col gap-1.5 empty:hidden">
      {[...own.values()].slice(0, NOTES_SHOWN).map((note) => (
        <FindingNote key={note.message} finding={note} onFix={onFix} />
      ))}
      {reasons?.[name] && (
        <p className="flex gap-2 text-muted text-xs">
          <Lightbulb className="my-0.5 size-3.5 text-accent" />
          {reasons[name]}
        </p>
      )}
    </div>
  );
}
