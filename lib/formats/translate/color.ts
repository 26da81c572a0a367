import { COLORS, type Color } from "@/lib/agent/vocabulary";

const COLOR_TABLE: Record<Color, string> = {
  red: "#ef4444",
  orange: "#f97316",
  yellow: "#eab308",
  green: "#22c55e",
  cyan: "#06b6d4",
  blue: "#3b82f6",
  purple: "#a855f7",
  pink: "#ec4899",
};

/** OpenCode's theme colours, by the colours that its default theme gives them. */
export const THEME_COLORS: ReadonlyMap<string, Color> = new Map([
  ["primary", "orange"],
  ["secondary", "blue"],
  ["accent", "purple"],
  ["success", "green"],
  ["warning", "yellow"],
  ["error", "red"],
  ["info", "cyan"],
]);

/** Other names that people use, which no host knows. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["amber", "#f59e0b"],
  ["gold", "#ffd700"],
  ["lime", "#65d61c"],
  ["emerald", "#10b95e"],
  ["teal", "#14b8a6"],
  ["indigo", "#6366f1"],
  ["violet", "#8b5cf6"],
  ["magenta", "#ff00cc"],
  ["rose", "#f43f7e"],
  ["brown", "#92400e"],
  ["gray", "#6b7280"],
  ["grey", "#6b7280"],
]);

/** A colour that OpenCode accepts. Any other would stop it for the whole project. */
export function toOpenCodeColor(color: string): string | null {
  return THEME_COLORS.has(color) ? color : hexOf(color);
}

/** The nearest of Claude Code's eight colours, by hue. */
export function toNamedColor(color: string): Color | null {
  const hex = hexOf(color);
  if (!hex) return THEME_COLORS.get(color) ?? null;
  const distance = (name: Color) => {
    const apart = Math.abs(hueOf(hex) - hueOf(COLOR_TABLE[name]));
    return Math.min(apart, 2 * Math.PI - apart);
  };
  return COLORS.reduce((best, name) => (distance(name) < distance(best) ? name : best));
}

function hexOf(color: string): string | null {
  if (/^#[\da-f]{6}$/i.test(color)) return color;
  if (/^#[\da-f]{3}$/i.test(color)) return color.replace(/\w/g, "$&$&");
  const name = color.toLowerCase();
  const named = COLORS.find((known) => known === name);
  return named ? COLOR_TABLE[named] : (OTHER_NAMES.get(name) ?? null);
}

function hueOf(hex: string): number {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const [red, green, blue] = [channel(1), channel(3), channel(5)];
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}
