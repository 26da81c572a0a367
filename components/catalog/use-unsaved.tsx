import { type ReactNode, useMemo } from "react";
import { z } from "zod";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { useKeptState } from "../ui/use-kept-state";

interface Unsaved<T> {
  value: T;
  /** The revision that the changes were made to. */
  revision: number;
  isChanged: boolean;
  change: (value: T) => void;
  discard: () => void;
  /** Asks what to do when someone else has saved meanwhile. */
  notice: ReactNode;
}

/** A form's changes, which outlast a reload until they are saved or discarded. */
export function useUnsaved<T>(
  key: string,
  schema: z.ZodType<T>,
  saved: { value: T; revision: number },
): Unsaved<T> {
  const keptSchema = useMemo(() => z.object({ value: schema, revision: z.int() }), [schema]);
  const [kept, keep] = useKeptState(`muster:catalog:${key}`, keptSchema);
  const { value, revision } = kept ?? saved;
  const discard = (): void => keep(null);
  const choices = (
    <div className="flex gap-2">
      <Button size="small" onClick={discard}>
        Discard mine
      </Button>
      <Button size="small" onClick={() => keep({ value, revision: saved.revision })}>
        Keep mine
      </Button>
    </div>
  );
  return {
    value,
    revision,
    isChanged: kept !== null,
    change: (next) => keep({ value: next, revision }),
    discard,
    notice: revision < saved.revision && (
      <Callout tone="warn" action={choices}>
        This was saved by someone else after you began. Saving yours would replace theirs.
      </Callout>
    ),
  };
}
