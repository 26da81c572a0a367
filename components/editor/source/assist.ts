import type { Finding, Fix } from "@/lib/rules/finding";
import { monaco } from "./monaco";
import type { Source } from "./source";

const APPLY_FIX = "muster.applyFix";

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

export function rangeOf({ start, end }: Pick<Finding, "start" | "end">): monaco.Range {
  return new monaco.Range(start.line, start.column, end.line, end.column);
}

export function markerOf(finding: Finding): monaco.editor.IMarkerData {
  return {
    ...rangeOf(finding),
    severity: SEVERITIES[finding.severity],
    message: `${finding.message} ${finding.remedy}`,
    code: finding.rule,
  };
}

/** Completions and quick fixes for one model, from whatever the draft is at that moment. */
export function assist(
  editor: monaco.editor.IStandaloneCodeEditor,
  model: monaco.editor.ITextModel,
  now: () => { source: Source; findings: readonly Finding[] },
  onFix: (fix: Fix) => void,
): monaco.IDisposable[] {
  const language = model.getLanguageId();
  let amongKeys = false;
  return [
    // Suggestions come unasked among the keys. In the prompt there are none to look for.
    editor.onDidChangeCursorPosition(({ position }) => {
      if (amongKeys === position.lineNumber <= now().source.lastKeyLine) return;
      amongKeys = !amongKeys;
      const quickSuggestions = { other: amongKeys, strings: amongKeys, comments: false };
      editor.updateOptions({ quickSuggestions, suggestOnTriggerCharacters: amongKeys });
    }),
    monaco.editor.registerCommand(APPLY_FIX, (_accessor, fix: Fix) => onFix(fix)),
    monaco.languages.registerCodeActionProvider(language, {
      provideCodeActions: (_model, range) => ({
        actions: now().findings.flatMap((finding) => {
          const { fix, start, end } = finding;
          if (!fix || end.line < range.startLineNumber || start.line > range.endLineNumber)
            return [];
          return {
            title: fix.title,
            kind: "quickfix",
            isPreferred: fix.safe,
            diagnostics: [markerOf(finding)],
            command: { id: APPLY_FIX, title: fix.title, arguments: [fix] },
          };
        }),
        dispose() {},
      }),
    }),
    monaco.languages.registerCompletionItemProvider(language, {
      triggerCharacters: [" ", "["],
      provideCompletionItems(_model, position) {
        const { lineNumber, column } = position;
        const { startColumn } = model.getWordUntilPosition(position);
        const offered = now().source.complete(model.getValue(), model.getOffsetAt(position));
        return {
          suggestions: offered.map(({ kind, label, insert, doc }) => ({
            label,
            insertText: insert,
            detail: doc,
            kind: monaco.languages.CompletionItemKind[kind === "key" ? "Property" : "Value"],
            range: new monaco.Range(lineNumber, startColumn, lineNumber, column),
          })),
        };
      },
    }),
  ];
}
