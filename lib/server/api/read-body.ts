import { watchJson } from "@/lib/api/json-watch";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";

type Take = (piece: Uint8Array) => Result<null> | Promise<Result<null>>;

export function mediaTypeOf({ headers }: Request): string {
  return (headers.get("content-type") ?? "").replace(/;.*/, "").trim().toLowerCase();
}

/** Hands on the body piece by piece, and answers as soon as it is too long or a piece is refused. */
export async function streamBody(
  request: Request,
  most: number,
  take: Take,
): Promise<Result<null>> {
  const message = `The body is larger than the limit of ${most / 2 ** 20} MB.`;
  const tooLarge = fail("limit", message, "Send less at once.");
  if (Number(request.headers.get("content-length")) > most) return tooLarge;
  if (!request.body) return ok(null);

  const reader = request.body.getReader();
  for (let length = 0; ; ) {
    const piece = await reader.read().catch(() => null);
    if (!piece) return fail("invalid", "The body broke off.", "Send it again.");
    if (piece.done) return ok(null);
    length += piece.value.length;
    const taken = length > most ? tooLarge : await take(piece.value);
    if (taken.ok) continue;
    discardRest(reader).catch(() => {});
    return taken;
  }
}

/** Many clients read no answer until they have sent everything, and would see only a reset. */
async function discardRest(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  for (let length = 0; length <= LIMITS.archiveBytes; ) {
    const { value } = await reader.read();
    if (!value) return;
    length += value.length;
  }
  await reader.cancel();
}

export async function readBytes(
  request: Request,
  most: number,
  watch: Take = () => ok(null),
): Promise<Result<Uint8Array>> {
  const pieces: Uint8Array[] = [];
  const read = await streamBody(request, most, (piece) => {
    pieces.push(piece);
    return watch(piece);
  });
  return read.ok ? ok(Buffer.concat(pieces)) : read;
}

export function readJsonBytes(request: Request, most: number): Promise<Result<Uint8Array>> {
  return readBytes(request, most, watchJson());
}

export function parseBody(bytes: Uint8Array): Result<unknown> {
  try {
    return ok(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `${error.message}.` : "It is not UTF-8.";
    return fail("invalid", `The body is not JSON. ${cause}`, "Correct it and send it again.");
  }
}
