export const FINGERPRINT_LENGTH = 6;

/** A short stand-in for a text, whatever its indentation. FNV-1a, cut to fit six characters. */
export function fingerprint(text: string): string {
  const trimmed = text.trim();
  let hash = 0x811c9dc5;
  for (let at = 0; at < trimmed.length; at++) {
    hash = Math.imul(hash ^ trimmed.charCodeAt(at), 0x01000193);
  }
  return (hash >>> 1).toString(36).padStart(FINGERPRINT_LENGTH, "0");
}

export function splitFingerprints(joined: string): string[] {
  return Array.from({ length: joined.length / FINGERPRINT_LENGTH }, (_, index) =>
    joined.slice(index * FINGERPRINT_LENGTH, (index + 1) * FINGERPRINT_LENGTH),
  );
}
