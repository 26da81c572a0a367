import { triggerCaseId } from "@/lib/agent/compose/trigger-cases";

export function triggerCases(shouldGet: readonly string[], shouldNotGet: readonly string[] = []) {
  const confirmed = (prompts: readonly string[], shouldTrigger: boolean) =>
    prompts.map((prompt) => {
      return { id: triggerCaseId(prompt, shouldTrigger), prompt, shouldTrigger, confirmed: true };
    });
  return [...confirmed(shouldGet, true), ...confirmed(shouldNotGet, false)];
}

/** Prompts that ask for an agent by name, so that any number of look-alikes each get their own. */
export function triggerCasesFor(name: string) {
  return triggerCases(
    [`Ask ${name}`, `Is ${name} there?`, `Over to ${name}, please`],
    ["Bake rye bread", "Restring my violin", "Prune the roses"],
  );
}

/** The same as JSON Lines, for `muster cases`. */
export function triggerCasesFile(name: string): string {
  return triggerCasesFor(name)
    .map(({ prompt, shouldTrigger }) => JSON.stringify({ prompt, should_trigger: shouldTrigger }))
    .join("\n");
}
