import { type ReactNode, useState } from "react";

const MORE_AT_ONCE = 100;

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** How many are shown from the start. */
  first: number;
  className?: string;
  children: (item: Item) => ReactNode;
}

/** A list that may be very long, and grows when asked. */
export function ShortList<Item>({
  label,
  items,
  first,
  className,
  children,
}: Props<Item>): ReactNode {
  const [count, setCount] = useState(first);
  const rest = items.length - count;
  return (
    <ul aria-label={label} className={className}>
      {items.slice(0, count).map((item) => children(item))}
      {rest > 0 && (
        <li>
          <button
            type="button"
            className="-outline-offset-2 w-full py-1.5 font-medium text-muted text-xs hover:text-ink"
            onClick={() => setCount(count + MORE_AT_ONCE)}
          >
            Show {rest > MORE_AT_ONCE ? `${MORE_AT_ONCE} of ${rest.toLocaleString("en")}` : rest}{" "}
            more
          </button>
        </li>
      )}
    </ul>
  );
}
