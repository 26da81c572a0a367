import { dequal } from "dequal";
import { useState } from "react";

/**
 * A value as it is being typed. What is half typed, or means the same as the value, stays as the
 * person has it until the value changes from elsewhere.
 */
export function useSpelling<Value, Spelling>(
  { value, onChange }: { value: Value; onChange: (value: Value) => void },
  spell: (value: Value) => Spelling,
  /** Undefined for a spelling that means nothing yet. */
  read: (spelling: Spelling) => Value | undefined,
): [Spelling, (spelling: Spelling) => void] {
  const [typed, setTyped] = useState<{ spelling: Spelling; value: Value } | null>(null);
  function type(spelling: Spelling): void {
    const meant = read(spelling);
    setTyped({ spelling, value: meant === undefined ? value : meant });
    if (meant !== undefined) onChange(meant);
  }
  return [typed && dequal(typed.value, value) ? typed.spelling : spell(value), type];
}
