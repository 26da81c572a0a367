import { describeFailure } from "@/lib/result";
import { openStudio } from "@/lib/server/database/open-studio";

const opened = openStudio(process.env.MUSTER_DATA ?? ".muster", "prisma/migrations");
if (!opened.ok) {
  console.error(describeFailure(opened.error));
  process.exitCode = 1;
}
