import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { FieldGroup, FieldNotes } from "../../fields/field";
import { Button } from "../../ui/button";
import { useRowKeys } from "../../ui/use-row-keys";
import { itemsOf, type Part } from "./part";

const CARD_BUTTON =
  "grid size-6 place-items-center rounded text-muted hover:text-ink disabled:invisible";

interface Props<Item> {
  part: Part<Item[]>;
  label: string;
  hint?: string;
  /** What one item is called: "handoff". */
  noun: string;
  blank: () => Item;
  children: (item: Part<Item>) => ReactNode;
}

/** An ordered list of items that each have several fields. */
export function CardsField<Item>({
  part,
  label,
  hint,
  noun,
  blank,
  children,
}: Props<Item>): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const items = part.value;
  const keys = useRowKeys(items);

  function changeAndFocus(next: Item[], index: number): void {
    flushSync(() => part.set(next));
    const control =
      list.current?.children[index]?.querySelector<HTMLElement>("input, textarea, select");
    (control ?? adder.current)?.focus();
  }

  return (
    <FieldGroup name={part.name} label={label} hint={hint}>
      <ol ref={list} className="flex flex-col gap-2 empty:hidden">
        {itemsOf(part).map((item, index) => (
          <li
            key={keys[index]}
            data-field={item.name}
            className="flex gap-1 rounded-lg border bg-canvas p-2.5 pr-1"
          >
            <fieldset
              aria-label={`${noun} ${index + 1}`}
              className="flex min-w-0 flex-1 flex-col gap-2.5 [&_label]:font-medium [&_label]:text-xs"
            >
              {children(item)}
              <FieldNotes name={item.name} />
            </fieldset>
            <div className="flex flex-col">
              <button
                type="button"
                aria-label={`Remove ${noun} ${index + 1}`}
                className={CARD_BUTTON}
                onClick={() => changeAndFocus(items.toSpliced(index, 1), index - 1)}
              >
                <X className="size-3.5" />
              </button>
              <button
                type="button"
                aria-label={`Move ${noun} ${index + 1} up`}
                disabled={index === 0}
                className={CARD_BUTTON}
                onClick={() =>
                  changeAndFocus(
                    items.toSpliced(index, 1).toSpliced(index - 1, 0, item.value),
                    index - 1,
                  )
                }
              >
                <ArrowUp className="size-3.5" />
              </button>
            </div>
          </li>
        ))}
      </ol>
      <Button
        ref={adder}
        size="small"
        tone="quiet"
        className="self-start"
        onClick={() => changeAndFocus([...items, blank()], items.length)}
      >
        <Plus className="size-3.5" /> Add {noun}
      </Button>
    </FieldGroup>
  );
}
