/** The releases that the models describe, and that `npm run test:hosts` installs and runs. */
export const HOST_VERSIONS = {
  claude: "2.1.328",
  opencode: "1.18.33",
  gemini: "0.61.0",
  codex: "0.169.0",
} as const;

export type RunHostId = keyof typeof HOST_VERSIONS;

/** The release whose gateway `npm run test:hosts` installs teams on. */
export const OPENCLAW_VERSION = "2026.9.6";
