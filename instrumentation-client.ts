// zod would otherwise probe for `eval`, which the content policy forbids and the browser reports.
// It reads this global when it loads, so pages that have no use for zod need not import it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
