import { finished } from "node:stream/promises";
import { Busboy, type BusboyInstance } from "@fastify/busboy";
import { fileTooLarge, TOO_MANY_FILES } from "@/lib/api/json-watch";
import { isArchive } from "@/lib/formats/archive";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { streamBody } from "./read-body";

const MALFORMED = fail(
  "invalid",
  "The body is not whole multipart data.",
  "Let the client write it and its boundary, as `curl -F files=@PATH` does.",
);

/** The files of a form, whatever their fields are called. One that is too large ends the reading. */
export async function readMultipart(request: Request): Promise<Result<RawFile[]>> {
  const parser = openParser(request);
  if (!parser) return MALFORMED;
  const parts: { path: string; pieces: Buffer[] }[] = [];
  let verdict: Result<null> = ok(null);
  const reject = (refusal: Result<never>): void => {
    if (verdict.ok) verdict = refusal;
  };

  parser.on("field", (name) => {
    const remedy = "Send each part with a file name, and settings in the query.";
    reject(fail("invalid", `The part \`${name}\` is not a file.`, remedy));
  });
  parser.on("file", (_field, stream, path) => {
    const pieces: Buffer[] = [];
    if (parts.push({ path, pieces }) > LIMITS.archiveEntries) reject(TOO_MANY_FILES);
    let length = 0;
    stream.on("error", () => reject(MALFORMED));
    stream.on("data", (piece: Buffer) => {
      pieces.push(piece);
      length += piece.length;
      if (length > LIMITS.fileBytes && !isArchive(path)) reject(fileTooLarge(`\`${path}\``));
    });
  });
  const ended = finished(parser).catch(() => reject(MALFORMED));

  const read = await streamBody(request, LIMITS.archiveBytes, async (piece) => {
    await Promise.race([ended, new Promise((written) => parser.write(piece, written))]);
    return verdict;
  });
  if (!read.ok) return read;
  parser.end();
  await ended;
  if (!verdict.ok) return verdict;
  return ok(parts.map(({ path, pieces }) => ({ path, bytes: Buffer.concat(pieces) })));
}

/** Null when the type names no boundary. */
function openParser({ headers }: Request): BusboyInstance | null {
  try {
    return new Busboy({
      headers: { "content-type": headers.get("content-type") ?? "" },
      preservePath: true,
      isPartAFile: (_field, _type, name) => Boolean(name),
    });
  } catch {
    return null;
  }
}
