import path from "node:path";

/** Relative for what lies under the working folder, absolute for the rest; forward slashes. */
export function shownPath(file: string): string {
  const absolute = path.resolve(file);
  const base = path.join(process.cwd(), path.sep);
  const shown = absolute.startsWith(base) ? absolute.slice(base.length) : absolute;
  return shown.replaceAll(path.sep, "/");
}
