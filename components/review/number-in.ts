/** A review's or a version's number out of a URL, where anything may have been typed. */
export function numberIn(text: string | undefined): number | undefined {
  return /^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : undefined;
}
