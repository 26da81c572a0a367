import { filterIn } from "@/lib/audit/audit-filter";
import { exportAuditLog } from "@/lib/server/activity/export-audit-log";
import { identify } from "@/lib/server/actor/identify";
import { answer } from "../answer";
import { attachment } from "../attachment";

export async function exportAuditRoute(request: Request): Promise<Response> {
  const actor = await identify(request.headers);
  if (!actor.ok) return answer(actor);
  const query = new URL(request.url).searchParams;
  const format = query.get("format") ?? "csv";
  const file = await exportAuditLog(actor.value, { ...filterIn(query), format });
  if (!file.ok) return answer(file);

  const { fileName, mediaType, chunks } = file.value;
  return attachment(fileName, mediaType, chunks);
}
