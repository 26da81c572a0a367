export interface StudioMode {
  /** People sign in. Otherwise whoever is at this machine is the owner. */
  isTeam: boolean;
  /** The origin at which others reach the studio, where `--url` named one. */
  publicUrl: string | null;
}

export function studioMode(): StudioMode {
  return { isTeam: process.env.MUSTER_TEAM === "1", publicUrl: process.env.MUSTER_URL || null };
}

/** Through the environment, because the command line and the web server are bundled apart. */
export function setStudioMode({ isTeam, publicUrl }: StudioMode): void {
  process.env.MUSTER_TEAM = isTeam ? "1" : "";
  process.env.MUSTER_URL = publicUrl ?? "";
}

/** Muster speaks no TLS itself, so an https address means a reverse proxy in front of it. */
export function isBehindTls(): boolean {
  return studioMode().publicUrl?.startsWith("https:") ?? false;
}
