"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import type { AuditFilter } from "@/lib/audit/audit-filter";
import { AUDIT_PATH, withQuery } from "@/lib/audit/audit-path";
import type { listAuditChoices } from "@/lib/server/activity/list-audit-choices";
import type { OutputOf } from "../door";
import { Button } from "../ui/button";
import { type Option, Select } from "../ui/select";

type Props = OutputOf<typeof listAuditChoices> & {
  filter: AuditFilter;
  actions: readonly Option<string>[];
};

export function AuditFilters({ filter, actions, people, slugs }: Props): ReactNode {
  const router = useRouter();
  const [wanted, setWanted] = useState(filter);
  const [inUrl, setInUrl] = useState(filter);
  // The URL has the last word, also when the browser goes back.
  if (inUrl !== filter) {
    setInUrl(filter);
    setWanted(filter);
  }
  const bound = (name: keyof AuditFilter) => ({
    value: wanted[name] ?? "",
    onChange: (value: string) => setWanted({ ...wanted, [name]: value }),
  });
  function apply(event: FormEvent): void {
    event.preventDefault();
    router.push(withQuery(AUDIT_PATH, wanted));
  }
  const personOptions = people.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <search aria-label="Audit log">
      <form onSubmit={apply} className="grid grid-cols-2 items-end gap-2 md:grid-cols-3 xl:flex">
        <Criterion label="Person" options={personOptions} {...bound("person")} />
        <Criterion label="Action" options={actions} {...bound("action")} />
        <Criterion label="From" {...bound("from")} />
        <Criterion label="To" {...bound("to")} />
        <Criterion label="Design" options={slugs.map(asOption)} {...bound("design")} />
        <Button type="submit">Filter</Button>
      </form>
    </search>
  );
}

function asOption(value: string): Option<string> {
  return { value, label: value };
}

interface CriterionProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Left out, it is a day. */
  options?: readonly Option<string>[];
}

function Criterion({ label, value, onChange, options }: CriterionProps): ReactNode {
  const id = useId();
  // A link may name a design by a slug that it used to have.
  const isUnlisted = value !== "" && !options?.some((option) => option.value === value);
  const first = [{ value: "", label: "Any" }, ...(isUnlisted ? [asOption(value)] : [])];
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1">
      <label htmlFor={id} className="text-muted text-xs">
        {label}
      </label>
      {options ? (
        <Select id={id} value={value} options={[...first, ...options]} onChange={onChange} />
      ) : (
        <input
          id={id}
          type="date"
          max="9999-12-31"
          value={value}
          onChange={({ target }) => onChange(target.value)}
          className="control h-8"
        />
      )}
    </div>
  );
}
