export const REVIEWS_PATH = "/reviews";
export const POLICY_PATH = "/settings/policy";

/** `since` is a version to compare with in place of the live one. */
export function reviewPath(id: number, since?: number): string {
  return `${REVIEWS_PATH}/${id}${since === undefined ? "" : `?since=${since}`}`;
}
