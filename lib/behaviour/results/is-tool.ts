/** Skills and data sources are capabilities too, but nothing calls them. */
export function isTool(capabilityId: string): boolean {
  return !/^(skill|data):/.test(capabilityId);
}
