/** Logs spell one agent as "DB Expert", `db_expert` and `plugin:db-expert`. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/^.*:|^@/, "")
    .trim()
    .replace(/[\s_]+/g, "-");
}
