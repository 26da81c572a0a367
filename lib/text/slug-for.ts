import anyAscii from "any-ascii";
import { slugify } from "./slugify";

/**
 * A slug for a name in any script: 研究团队 becomes yan-jiu-tuan-dui. Its tables take 500 kB, so
 * it stands apart from `slugify`.
 */
export function slugFor(name: string): string {
  const words = name.replace(/\p{sc=Han}/gu, " $& ").replace(/\p{Extended_Pictographic}/gu, " ");
  return slugify(anyAscii(words)) || "untitled";
}
