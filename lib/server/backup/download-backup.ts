import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { backupsFolder, databaseFile } from "../database/location";
import { defineUseCase } from "../use-case";
import { writeBackup } from "./write-backup";

/** A backup as a stream. Its file has no name by then, so a download that breaks off leaves none. */
export const downloadBackup = defineUseCase({
  permission: "administer",
  input: z.object({}),
  async run(actor) {
    await transaction(async (tx) =>
      ok(await recordEvent(tx, actor, null, { action: "studio.downloaded" })),
    );
    const file = path.join(backupsFolder(), `download-${randomUUID()}.db`);
    await writeBackup(databaseFile(), file);
    const handle = await fs.promises.open(file);
    fs.rmSync(file);
    return ok({ bytes: (await handle.stat()).size, stream: handle.createReadStream() });
  },
});
