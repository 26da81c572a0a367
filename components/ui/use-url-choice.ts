import { useSearchParams } from "next/navigation";
import { useCallback } from "react";

/** View state that lives in the URL, and changes without a round trip. The first is the default. */
export function useUrlChoice<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const current = useSearchParams().get(name);
  const [fallback] = values;
  const choose = useCallback(
    (value: Value) => {
      const url = new URL(window.location.href);
      if (value === fallback) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
      if (url.href !== window.location.href) window.history.pushState(null, "", url);
    },
    [name, fallback],
  );
  return [values.find((value) => value === current) ?? fallback, choose];
}
