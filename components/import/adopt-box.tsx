import type { ReactNode } from "react";

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function AdoptBox({ checked, onChange }: Props): ReactNode {
  return (
    <label className="flex items-start gap-2">
      <input
        type="checkbox"
        className="mt-[3px]"
        checked={checked}
        onChange={() => onChange(!checked)}
      />
      <span>
        These are already in use.{" "}
        <span className="text-muted">
          They become the live baseline, marked “adopted, untested”.
        </span>
      </span>
    </label>
  );
}
