import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { withLf } from "@/lib/formats/syntax/lines";
import type { Finding, Fix } from "@/lib/rules/finding";
import { positionAt } from "@/lib/text/span";
import { setComposing } from "../../live/use-undisturbed";
import { useStable } from "../../ui/use-stable";
import { assist, markerOf, rangeOf } from "./assist";
import { LANGUAGES, matchPageTheme, monaco } from "./monaco";
import { showSource } from "./show-source";
import type { Source } from "./source";

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  ariaLabel: "Source",
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: '"JetBrains Mono Variable", monospace',
  fontSize: 12,
  lineHeight: 20,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 18,
  padding: { top: 12, bottom: 12 },
  minimap: { enabled: false },
  guides: { indentation: false },
  matchBrackets: "never",
  autoClosingBrackets: "never",
  autoClosingQuotes: "never",
  folding: false,
  overviewRulerBorder: false,
  overviewRulerLanes: 0,
  selectionHighlight: false,
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false },
  tabSize: 2,
  wordWrap: "on",
  wordBasedSuggestions: "off",
  acceptSuggestionOnEnter: "smart",
  suggestOnTriggerCharacters: false,
  quickSuggestions: false,
};

interface Props {
  source: Source;
  findings: readonly Finding[];
  revealed: Finding | null;
  readOnly: boolean;
  onType: (text: string) => void;
  onFix: (fix: Fix) => void;
}

export function SourceEditor({ source, findings, revealed, readOnly, ...on }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor | null>(null);
  const language = LANGUAGES[source.syntax];
  const { text } = source;

  const now = useEffectEvent(() => ({ source, findings }));
  const onFix = useEffectEvent(on.onFix);
  const onType = useEffectEvent(on.onType);

  useEffect(() => {
    if (!host.current) return;
    matchPageTheme();
    const themeWatcher = new MutationObserver(matchPageTheme);
    themeWatcher.observe(document.documentElement, { attributeFilter: ["class"] });
    // Monaco allows one kind of line end, so it gets line feeds and `retype` keeps the file's own.
    const model = monaco.editor.createModel(withLf(now().source.text), language);
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    const created = monaco.editor.create(host.current, { ...OPTIONS, model });
    model.updateOptions({
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
    const parts = [
      model.onDidChangeContent(() => onType(model.getValue())),
      created.onDidCompositionStart(() => setComposing(true)),
      created.onDidCompositionEnd(() => setComposing(false)),
      ...assist(created, model, now, onFix),
      created,
      model,
    ];
    void document.fonts.ready.then(monaco.editor.remeasureFonts);
    setEditor(created);
    return () => {
      themeWatcher.disconnect();
      for (const part of parts) part.dispose();
    };
  }, [language]);

  useEffect(() => editor?.updateOptions({ readOnly }), [editor, readOnly]);

  useEffect(() => {
    if (editor) showSource(editor, withLf(text));
  }, [editor, text]);

  useEffect(() => {
    const model = editor?.getModel();
    if (model) monaco.editor.setModelMarkers(model, "muster", findings.map(markerOf));
  }, [editor, findings]);

  const keys = useStable(
    source.keys.map((keySpan) => ({
      start: positionAt(text, keySpan.start),
      end: positionAt(text, keySpan.end),
    })),
  );
  useEffect(() => {
    const options = { inlineClassName: "source-key" };
    const colours = editor?.createDecorationsCollection(
      keys.map((key) => ({ range: rangeOf(key), options })),
    );
    return () => colours?.clear();
  }, [editor, keys]);

  useEffect(() => {
    if (!editor || !revealed) return;
    editor.setSelection(rangeOf(revealed));
    editor.revealLineInCenter(revealed.start.line);
    editor.focus();
  }, [editor, revealed]);

  return <div ref={host} className="min-h-0 max-lg:h-[70dvh] lg:flex-1" />;
}
