import { identify } from "@/lib/server/actor/identify";
import { downloadBackup } from "@/lib/server/backup/download-backup";
import { answer } from "../answer";
import { attachment } from "../attachment";

export async function downloadBackupRoute(request: Request): Promise<Response> {
  const actor = await identify(request.headers);
  const backup = actor.ok ? await downloadBackup(actor.value, {}) : actor;
  if (!backup.ok) return answer(backup);
  const { bytes, stream } = backup.value;
  const response = attachment(
    "muster.db",
    "application/vnd.sqlite3",
    stream[Symbol.asyncIterator](),
  );
  response.headers.set("Content-Length", String(bytes));
  return response;
}
