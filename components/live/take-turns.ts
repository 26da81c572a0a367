/** A browser has six connections to a server over HTTP/1.1, and each stream holds one. */
const MOST_STREAMS = 3;

interface Claim {
  page: string;
  wants: boolean;
}

/**
 * Says whether this page may hold a stream: while it is visible, and among the pages of this
 * browser that were used last.
 */
export function takeTurns(onTurn: (isOurs: boolean) => void, signal: AbortSignal): void {
  const page = Math.random().toString(36).slice(2);
  const channel = new BroadcastChannel("muster:streams");
  const usedSince = new Set<string>();
  const decide = () => onTurn(!document.hidden && usedSince.size < MOST_STREAMS);
  const say = (wants: boolean) => channel.postMessage({ page, wants } satisfies Claim);

  function claim(): void {
    usedSince.clear();
    say(!document.hidden);
    decide();
  }

  channel.onmessage = ({ data }: MessageEvent<Claim>) => {
    if (data.wants) usedSince.add(data.page);
    else usedSince.delete(data.page);
    decide();
  };
  document.addEventListener("visibilitychange", claim, { signal });
  for (const use of ["focus", "keydown", "pointerdown"]) {
    window.addEventListener(use, () => usedSince.size > 0 && claim(), { signal, capture: true });
  }
  window.addEventListener("pagehide", () => say(false), { signal });
  signal.addEventListener("abort", () => {
    say(false);
    channel.close();
  });
  claim();
}
