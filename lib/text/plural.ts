/** "1 file", "2,048 files". Grouped by hand, because loading Intl costs the command line 20 ms. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;
}
