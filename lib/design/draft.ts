import type { Content } from "@/lib/formats/content";

export interface Draft {
  revision: number;
  content: Content;
}
