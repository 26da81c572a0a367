import type { Figure } from "./cast";

const SHAPES = {
  box: ["[", "]"],
  pill: ["([", "])"],
  decision: ["{{", "}}"],
} as const;
export type Shape = keyof typeof SHAPES;

export function flowchart(direction: "TB" | "LR", lines: readonly string[]): string {
  return [`flowchart ${direction}`, ...lines].join("\n  ");
}

export function node(key: string, label: string, shape: Shape): string {
  const [open, close] = SHAPES[shape];
  return `${key}${open}"${label}"${close}`;
}

/** A member that does not exist is dashed, which needs no colour and so suits any theme. */
export function figureNode({ key, label, member }: Figure, shape: Shape = "box"): string[] {
  return [node(key, label, shape), ...(member ? [] : [`style ${key} stroke-dasharray: 4 4`])];
}

export function edge(from: string, arrow: string, to: string, label = ""): string {
  return `${from} ${arrow}${label && `|"${label}"|`} ${to}`;
}
