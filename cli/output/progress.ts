import type { OnProgress } from "@/lib/server/disk/collect-files";

const QUIET_MS = 400;
const FRAME_MS = 80;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001b[K";

let lastFrame: number | null = null;

/** A bar on standard error. It appears only on a terminal, and only once the work is long. */
export function progress(label: string, show: (count: number) => string = String): OnProgress {
  return (done, total) => {
    if (total === 0) return;
    draw(() => {
      const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
      return `${label} ${bar} ${show(done)}/${show(total)}`;
    });
  };
}

/** Counts the seconds in the bar's place, for work that waits on a gateway or a skill's source. */
export async function waitFor<Value>(label: string, work: Promise<Value>): Promise<Value> {
  let seconds = 0;
  const timer = setInterval(() => {
    seconds++;
    draw(() => `${label}… ${seconds} s`);
  }, 1000);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    clearProgress();
  }
}

function draw(line: () => string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  const now = performance.now();
  if (now < (lastFrame === null ? QUIET_MS : lastFrame + FRAME_MS)) return;
  lastFrame = now;
  process.stderr.write(CLEAR_LINE + line());
}

export function clearProgress(): void {
  if (lastFrame !== null) process.stderr.write(CLEAR_LINE);
  lastFrame = null;
}
