import { useEffect, useRef, useState } from "react";

const PAUSE_MS = 300;

/** Text that is passed on at a pause in the typing. It follows `settled` when that changes otherwise. */
export function useTyped(
  settled: string,
  onPause: (text: string) => void,
): [string, (text: string) => void] {
  const [text, setText] = useState(settled);
  const passed = useRef(settled);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (settled !== passed.current) setText(settled);
    passed.current = settled;
  }, [settled]);

  function type(typed: string): void {
    setText(typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      passed.current = typed;
      onPause(typed);
    }, PAUSE_MS);
  }
  return [text, type];
}
