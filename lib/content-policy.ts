const NOTHING = ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"];

/** For an answer that is data. Opened as a page all the same, it can load and run nothing. */
export const DATA_POLICY = [...NOTHING, "form-action 'none'"].join("; ");

/** A worker runs under the policy that came with its script, and Monaco's loads more script. */
export const STATIC_FILE_POLICY = `${DATA_POLICY}; script-src 'self'`;

/** For a page, which runs the studio's own files and only the inline script that bears the nonce. */
export function pagePolicy(nonce: string, { isDevelopment = false } = {}): string {
  return [
    ...NOTHING,
    // In development React evaluates text, to show the server's stack traces.
    `script-src 'self' 'nonce-${nonce}'${isDevelopment ? " 'unsafe-eval'" : ""}`,
    // Monaco, Mermaid and sonner write style elements, the first two style attributes as well, and
    // none takes a nonce. Any page may lead to them without a new document, so all pages allow it.
    // A style can still fetch nothing from elsewhere.
    "style-src 'self' 'unsafe-inline'",
    // Monaco draws its underlines with images that it makes itself.
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "form-action 'self'",
  ].join("; ");
}
