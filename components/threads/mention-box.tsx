import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { completeMention } from "@/lib/threads/mentions";
import { useThreadScope } from "./thread-scope";

type Props = Omit<ComponentProps<"textarea">, "value" | "onChange"> & {
  value: string;
  onChange: (value: string) => void;
};

/** A text area in which `@` offers the members' names. */
export function MentionBox({ value, onChange, ...props }: Props): ReactNode {
  const { people } = useThreadScope();
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(0);
  const [step, setStep] = useState(0);
  const [dismissed, setDismissed] = useState<number | null>(null);
  const found = completeMention(value.slice(0, caret), people);
  const completion = found?.start === dismissed ? null : found;
  const offered = completion?.offered ?? [];
  const active = offered.at(step % offered.length);

  function mention(name: string): void {
    const written = `${value.slice(0, completion?.start)}@${name} `;
    flushSync(() => onChange(written + value.slice(caret).replace(/^ /, "")));
    box.current?.setSelectionRange(written.length, written.length);
    setDismissed(completion?.start ?? null);
  }

  function steer(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, nativeEvent } = event;
    if (!completion || !active || ctrlKey || metaKey || shiftKey || nativeEvent.isComposing) return;
    if (key === "ArrowDown" || key === "ArrowUp") setStep(step + (key === "ArrowDown" ? 1 : -1));
    else if (key === "Enter" || key === "Tab") mention(active.name);
    else if (key === "Escape") setDismissed(completion.start);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <textarea
        {...props}
        ref={box}
        dir="auto"
        value={value}
        aria-autocomplete={people.length > 0 ? "list" : undefined}
        aria-controls={active && id}
        aria-activedescendant={active && `${id}-${active.id}`}
        className="control field-sizing-content block max-h-96 min-h-16 resize-none"
        onKeyDown={steer}
        onBlur={({ relatedTarget }) => {
          // Not for a button, which would move from under the pointer in the middle of its click.
          if (completion && relatedTarget instanceof HTMLTextAreaElement)
            setDismissed(completion.start);
        }}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onChange={({ target }) => {
          onChange(target.value);
          setCaret(target.selectionStart);
          setStep(0);
          if (dismissed !== null && target.value[dismissed] !== "@") setDismissed(null);
        }}
      />
      {active && (
        <div
          id={id}
          role="listbox"
          aria-label="Members"
          className="w-64 max-w-full rounded-lg border border-edge bg-surface p-1 shadow-sm"
        >
          {offered.map((person) => (
            <div
              key={person.id}
              id={`${id}-${person.id}`}
              role="option"
              tabIndex={-1}
              aria-selected={person === active}
              className="cursor-pointer truncate rounded-md px-2 py-1 hover:bg-sunken aria-selected:bg-sunken"
              onMouseDown={(event) => {
                event.preventDefault();
                mention(person.name);
              }}
            >
              {person.name}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
