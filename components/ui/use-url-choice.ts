import { useSearchParams } from "next/navigation";
import { useCallback } from "react";
import { changeAddress } from "./address";

/** View state that lives in the URL, and changes without a round trip. */
export function useUrlText(name: string, fallback = ""): [string, (value: string) => void] {
  const current = useSearchParams().get(name);
  const choose = useCallback(
    (value: string) => changeAddress({ [name]: value === fallback ? null : value }),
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
