export const AUDIT_PATH = "/settings/audit";
export const AUDIT_EXPORT_PATH = "/api/audit/export";

export function withQuery(path: string, values: Partial<Record<string, string | number>>): string {
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  ).toString();
  return query ? `${path}?${query}` : path;
}
