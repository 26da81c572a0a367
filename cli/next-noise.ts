/** Next announces itself through console.log. Its warnings and errors still come through. */
export async function withoutBanner<T>(work: () => Promise<T>): Promise<T> {
  const { log } = console;
  console.log = () => {};
  try {
    return await work();
  } finally {
    console.log = log;
  }
}

/** Next prints a stack trace when someone closes their tab in mid-request, which is no fault. */
export function ignoreHangUps(): void {
  const { error } = console;
  console.error = (...parts: unknown[]) => {
    if (!parts.some(isHangUp)) error(...parts);
  };
}

function isHangUp(part: unknown): boolean {
  const isReset = part instanceof Error && "code" in part && part.code === "ECONNRESET";
  return isReset && part.message === "aborted";
}
