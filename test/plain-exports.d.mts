import type { Plugin } from "vitest/config";

export function plainExports(): Plugin;
