import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface Option<Value extends string> {
  value: Value;
  label: string;
}

type Props<Value extends string> = Omit<ComponentProps<"select">, "value" | "onChange"> & {
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
};

export function Select<Value extends string>({
  options,
  onChange,
  className,
  ...props
}: Props<Value>): ReactNode {
  return (
    <span className={clsx("relative block", className)}>
      <select
        {...props}
        className="control h-8 appearance-none truncate pr-7"
        onChange={({ target }) => {
          const chosen = options[target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-2 right-2 text-muted" />
    </span>
  );
}
