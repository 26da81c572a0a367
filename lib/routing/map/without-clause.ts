/** Takes out a clause as `withClause` writes it. Null where the text words it another way. */
export function withoutClause(description: string, topic: string, owner: string): string | null {
  const item = `${topic} (${owner})`;
  const whole = `DO NOT TRIGGER for: ${item}.`;
  const written = [` ${whole}`, whole, `; ${item}`, `${item}; `].find((form) =>
    description.includes(form),
  );
  return written === undefined ? null : description.replace(written, "");
}
