import mermaid from "mermaid";

let drawn = 0;

/** An imported file may hold anybody's diagram. The page's content policy keeps it from loading anything. */
export async function drawDiagram(source: string): Promise<string> {
  const page = getComputedStyle(document.documentElement);
  const color = (name: string) => page.getPropertyValue(`--${name}`).trim();
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    maxTextSize: 200_000,
    maxEdges: 1_000,
    theme: "base",
    themeVariables: {
      darkMode: document.documentElement.classList.contains("dark"),
      fontFamily: '"Inter Variable", sans-serif',
      fontSize: "13px",
      background: color("surface"),
      primaryColor: color("canvas"),
      primaryTextColor: color("ink"),
      primaryBorderColor: color("accent"),
      lineColor: color("muted"),
      edgeLabelBackground: color("surface"),
    },
  });
  return (await mermaid.render(`diagram-${drawn++}`, source)).svg;
}
