import os from "node:os";

/** No shell is here to expand the tilde. */
export function expandHome(file: string): string {
  return file.replace(/^~(?=[/\\]|$)/, () => os.homedir());
}
