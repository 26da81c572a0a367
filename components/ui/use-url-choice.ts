import { useSearchParams } from "next/navigation";
import { useCallback } from "react";

/** View state that lives in the URL, and changes without a round trip. */
export function useUrlText(name: string, fallback = ""): [string, (value: string) => void] {
  const current = useSearchParams().get(name);
  const choose = useCallback(
    (value: string) => {
      const url = new URL(window.location.href);
      if (value === fallback) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
      if (url.href !== window.location.href) window.history.pushState(null, "", url);
    },
    [name, fallback],
  );
  return [current ?? fallback, choose];
}

/** The same, as one of some values. The first is the default. */
export function useUrlChoice<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [current, choose] = useUrlText(name, values[0]);
  return [values.find((value) => value === current) ?? values[0], choose];
}
