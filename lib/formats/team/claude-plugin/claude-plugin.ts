import { slugFor } from "@/lib/text/slug-for";
import type { TeamFormat } from "../team-format";
import { editPlugin } from "./edit-plugin";
import { findPlugins } from "./layout";
import { readPlugin } from "./read-plugin";
import { writePlugin } from "./write-plugin";

export const claudePlugin: TeamFormat = {
  id: "claude-plugin",
  folder: ({ name }) => `plugins/${slugFor(name)}/`,
  findBundles: findPlugins,
  read: readPlugin,
  edit: editPlugin,
  write: writePlugin,
};
