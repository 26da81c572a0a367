import { dequal } from "dequal";
import { useRef } from "react";

/** The same object for as long as the value is deeply equal, so that what depends on it can rest. */
export function useStable<T>(value: T): T {
  const stable = useRef(value);
  if (!dequal(stable.current, value)) stable.current = value;
  return stable.current;
}
