import type { ReactNode } from "react";

interface Props {
  checked: boolean;
  title?: string;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function ToggleChip({ checked, title, onChange, children }: Props): ReactNode {
  return (
    <label
      title={title}
      className="flex h-7 cursor-pointer items-center gap-1.5 rounded-md border border-edge px-2 text-xs hover:bg-canvas has-checked:border-accent/50 has-checked:bg-accent/8"
    >
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}
