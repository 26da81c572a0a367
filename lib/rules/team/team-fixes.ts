import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { Json } from "@/lib/formats/json";
import type { TeamPath } from "@/lib/team/team-path";
import type { Fix } from "../finding";
import { toolOf } from "../grants";
import { isRespelling } from "../suggest";
import { listOf } from "../wording";

export function setValue(title: string, path: TeamPath, value: Json, safe = false): Fix {
  return { title, safe, kind: "team", changes: [{ path, value }] };
}

/** Safe where only capitals or separators differ, and absent where nothing was near. */
export function changeTo(path: TeamPath, written: string, meant: string | null): Fix | null {
  if (meant === null) return null;
  return setValue(`Change to ${meant}`, path, meant, isRespelling(written, meant));
}

/** Its path is from the member. A wildcard cannot be shortened, so there the tools are denied. */
export function removeTools({ allow, deny }: ToolPolicy, tools: readonly string[]): Fix {
  const policy = allow?.includes("*")
    ? { allow, deny: [...deny, ...tools] }
    : { allow: (allow ?? []).filter((entry) => !tools.includes(toolOf(entry))), deny };
  return setValue(`Take away ${listOf(tools)}`, ["tools"], policy);
}
