/** About 15 ms of work, counted in agents looked at. */
const STRETCH = 15_000;
/** What a step costs however small the roster is. */
const LEAST_STEP = 150;

/**
 * Gives a function for a long loop to await after each step, with the number of agents that the
 * step looked at. Now and then it lets other work run. It counts, as this code has no clock.
 */
export function givingWay(): (agents: number) => Promise<void> {
  let done = 0;
  return async (agents) => {
    done += LEAST_STEP + agents;
    if (done < STRETCH) return;
    done = 0;
    await new Promise((resolve) => setTimeout(resolve));
  };
}
