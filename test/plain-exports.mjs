// Inheriting from the object makes V8 give it a fixed shape, so that calls through it are inlined.
const SETTLE = `
;for (const [name, value] of Object.entries(__vite_ssr_exports__)) {
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value, writable: true });
}
for (const _ in Object.create(__vite_ssr_exports__)) break;
`;

/**
 * Vitest makes each export a getter on a dictionary, which every use of an import then pays for.
 * This makes them plain values once their module has run, unless it may assign to one later.
 */
export function plainExports() {
  return {
    name: "plain-exports",
    enforce: "post",
    transform(code, id) {
      if (!/(?<!\.test)\.tsx?$/.test(id) || /^export (let|var) /m.test(code)) return null;
      // Nothing above the addition moves, so the source map stands.
      return { code: code + SETTLE, map: null };
    },
  };
}
