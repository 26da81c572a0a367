/**
 * Applies a form's changes. A run of changes to one field is each applied to the text from before
 * the run, so the states on the way leave no trace: a field that is cleared and typed again, or a
 * choice that is taken back, gives the same bytes.
 */
export function editRuns<Text>(): (text: Text, field: string, edit: (start: Text) => Text) => Text {
  let run: { field: string; start: Text; latest: Text } | null = null;
  return (text, field, edit) => {
    const start = run?.latest === text && run.field === field ? run.start : text;
    run = { field, start, latest: edit(start) };
    return run.latest;
  };
}
