import { JSON_TYPE } from "@/lib/api/operation";
import { OPERATIONS } from "@/lib/api/operations";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { addCases } from "../../behaviour/add-cases";
import { defineHandler } from "../handler";
import { mediaTypeOf, parseBody, readBytes } from "../read-body";
import { basisOf } from "../show-design";

export const addCasesRoute = defineHandler(OPERATIONS.addCases, async (call) => {
  const { slug } = call.params;
  const basis = await basisOf(call, slug);
  if (!basis.ok) return basis;
  const file = await readCases(call.request);
  if (!file.ok) return file;
  const result = await addCases(call.actor, { slug, file: file.value, basis: basis.value });
  if (!result.ok) return result;

  const { added, unchanged, problems: errors } = result.value;
  if (added.behaviour + added.shouldGet + added.shouldNotGet + unchanged > 0) {
    return ok({ body: { ...result.value, errors } });
  }
  const cause = errors[0] ? ` Line ${errors[0].line}: ${errors[0].message}` : "";
  const remedy = "Give each case an `input`, and `should_trigger` or an assertion.";
  return fail("unreadable", `The body holds no case that can be used.${cause}`, remedy);
});

async function readCases(request: Request): Promise<Result<RawFile>> {
  const bytes = await readBytes(request, LIMITS.fileBytes);
  if (!bytes.ok) return bytes;
  const type = mediaTypeOf(request);
  if (type !== JSON_TYPE) {
    return ok({ path: type === "text/csv" ? "cases.csv" : "cases.jsonl", bytes: bytes.value });
  }
  // The reader of files would take what it could from JSON that was cut short.
  const json = parseBody(bytes.value);
  return json.ok ? ok({ path: "cases.json", bytes: bytes.value }) : json;
}
