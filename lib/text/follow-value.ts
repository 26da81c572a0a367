import { editsBetween, selectionAfter, shifted } from "./edits-between";
import { applyEdits, type Span } from "./span";

/** A control's text, and its selection. */
export interface Typed extends Span {
  text: string;
}

/**
 * A control once its value has gone from `before` to `after`. It may hold a space or line break,
 * just typed, that the value was trimmed of. That stays, and so does the cursor, with its words.
 */
export function followValue({ text, start, end }: Typed, before: string, after: string): Typed {
  const from = text.indexOf(before);
  const to = from + before.length;
  const typedOn = text.slice(to, end);
  const edits =
    from === -1
      ? editsBetween(text, after)
      : editsBetween(before, after).map((edit) => {
          const staysOnItsLine = typedOn.includes("\n") && !edit.text.startsWith("\n");
          const goesBehind = typedOn !== "" && edit.start === before.length && !staysOnItsLine;
          return shifted(edit, goesBehind ? from + typedOn.length : from);
        });
  const [newStart, newEnd] = selectionAfter(edits, start, end);
  return { text: applyEdits(text, edits), start: newStart, end: newEnd };
}
