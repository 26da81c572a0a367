/** A pair that scores this much is drawn and badged as the worst kind. */
export const SEVERE = 0.75;

export function formatScore(score: number): string {
  return score.toFixed(2);
}
