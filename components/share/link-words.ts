import type { LinkAccess } from "@/lib/people/roles";

export const ACCESS_LABELS: Record<LinkAccess, string> = {
  view: "Can view",
  comment: "Can comment",
  edit: "Can edit",
};

export const ACCESS_MEANINGS: Record<LinkAccess, string> = {
  view: "Guests read it with its findings and results, and download it.",
  comment: "Guests also comment and suggest, and see only the threads started at this link.",
  edit: "Guests also comment and change the draft. They cannot evaluate or publish.",
};

const HOUR_MS = 3_600_000;
const relative = new Intl.RelativeTimeFormat("en");

export function describeEdition(version: number | null): string {
  return version === null ? "The draft" : `Version ${version}`;
}

export function describeExpiry(expiresAt: Date | null): string {
  if (!expiresAt) return "never expires";
  const hours = Math.max(1, Math.round((expiresAt.getTime() - Date.now()) / HOUR_MS));
  const [count, unit] = hours < 48 ? [hours, "hour" as const] : [hours / 24, "day" as const];
  return `expires ${relative.format(Math.round(count), unit)}`;
}
