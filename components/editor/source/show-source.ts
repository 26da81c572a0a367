import { editsBetween, selectionAfter } from "@/lib/text/edits-between";
import { monaco } from "./monaco";

/** A fix or someone's save arrives as small edits, which keep the cursors and the undo history. */
export function showSource(editor: monaco.editor.ICodeEditor, text: string): void {
  const model = editor.getModel();
  const edits = model ? editsBetween(model.getValue(), text) : [];
  if (!model || edits.length === 0) return;
  const rangeOf = (start: number, end: number) =>
    monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
  const selections = (editor.getSelections() ?? []).map((selection) => {
    const start = model.getOffsetAt(selection.getStartPosition());
    const end = model.getOffsetAt(selection.getEndPosition());
    return { offsets: selectionAfter(edits, start, end), direction: selection.getDirection() };
  });

  model.pushStackElement();
  const operations = edits.map(({ start, end, text }) => ({ range: rangeOf(start, end), text }));
  model.pushEditOperations(null, operations, () => null);
  model.pushStackElement();
  editor.setSelections(
    selections.map(({ offsets, direction }) =>
      monaco.Selection.fromRange(rangeOf(...offsets), direction),
    ),
  );
}
