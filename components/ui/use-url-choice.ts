import { useSearchParams } from "next/navigation";

/** View state that lives in the URL, and changes without a round trip. The first is the default. */
export function useUrlChoice<Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const current = useSearchParams().get(name);
  const choose = (value: Value) => {
    const url = new URL(window.location.href);
    if (value === values[0]) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
    if (url.href !== window.location.href) window.history.pushState(null, "", url);
  };
  return [values.find((value) => value === current) ?? values[0], choose];
}
