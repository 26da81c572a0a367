/** `TestEngineer`, `test_engineer` and `test-engineer` all read "test engineer". */
export function nameInWords(name: string): string {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .replace(/[-_\s]+/g, " ")
    .toLowerCase();
}
