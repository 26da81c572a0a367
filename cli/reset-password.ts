import { ok } from "@/lib/result";
import { resetPassword } from "@/lib/server/account/reset-password";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import type { StudioOptions } from "./data-folder";
import { inStudio } from "./in-studio";
import { toned } from "./output/line";
import { EXIT, type Report } from "./output/report";

/** Makes the password up, because one given as an argument would stay in the shell's history. */
export function resetPasswordOf(email: string, options: StudioOptions): Promise<Report> {
  return inStudio(options, async () => {
    const reset = await resetPassword(LOCAL_OWNER, { email });
    if (!reset.ok) return reset;
    const { name, password } = reset.value;
    return ok({
      status: EXIT.fine,
      json: reset.value,
      lines: () => [
        [`${name} is signed out everywhere, and now has the password `, toned("bold", password)],
        [toned("dim", "They can choose their own under Settings, Account.")],
      ],
    });
  });
}
