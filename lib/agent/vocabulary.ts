export const DIVISIONS = [
  "Engineering",
  "Design",
  "Marketing",
  "Product",
  "Project Management",
  "Testing",
  "Support",
  "Spatial Computing",
  "Specialized",
  "Custom",
] as const;
export type Division = (typeof DIVISIONS)[number];

export const COLORS = [
  "red",
  "green",
  "blue",
  "purple",
  "cyan",
  "orange",
  "yellow",
  "pink",
] as const;
export type Color = (typeof COLORS)[number];

export const MODEL_ALIASES = ["inherit", "haiku", "sonnet", "opus"] as const;

/** The languages that the composer writes without a model. */
export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];
