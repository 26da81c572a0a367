// Browser only, and large: imported by the source editor alone, which loads on demand.
import * as monaco from "monaco-editor/editor";
// Only the features that prose needs: each of the others would listen to every keystroke.
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codeAction/register";
import "monaco-editor/features/codeEditor/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/contextmenu/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/readOnlyMessage/register";
import "monaco-editor/features/snippet/register";
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/wordOperations/register";
import "monaco-editor/languages/definitions/ini/register";
import "monaco-editor/languages/definitions/markdown/register";
import "monaco-editor/languages/definitions/yaml/register";

self.MonacoEnvironment = {
  getWorker: () => new Worker(new URL("./editor.worker.ts", import.meta.url), { type: "module" }),
};

/** Monaco has no TOML grammar, and INI's is near enough. */
export const LANGUAGES = {
  markdown: "markdown",
  yaml: "yaml",
  toml: "ini",
  plain: "plaintext",
} as const;

/** Gives Monaco the page's present colours, which it cannot take as CSS variables. */
export function matchPageTheme(): void {
  const root = document.documentElement;
  const color = (name: string) =>
    getComputedStyle(root)
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  monaco.editor.defineTheme("muster", {
    base: root.classList.contains("dark") ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      { token: "", foreground: color("ink") },
      { token: "keyword", foreground: color("accent") },
      { token: "type", foreground: color("accent") },
      { token: "comment", foreground: color("muted") },
      { token: "variable", foreground: color("warn") },
      { token: "strong", fontStyle: "bold" },
      { token: "emphasis", fontStyle: "italic" },
    ],
    colors: {
      "editor.background": color("surface"),
      "editor.foreground": color("ink"),
      "editorLineNumber.foreground": color("muted"),
      "editorLineNumber.activeForeground": color("ink"),
      "editorError.foreground": color("bad"),
      "editorWarning.foreground": color("warn"),
      "editorInfo.foreground": color("muted"),
      focusBorder: color("accent"),
    },
  });
  monaco.editor.setTheme("muster");
}

export { monaco };
