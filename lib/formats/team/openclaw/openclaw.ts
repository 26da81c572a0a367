import { slugFor } from "@/lib/text/slug-for";
import type { TeamFormat } from "../team-format";
import { editPackage } from "./edit-package";
import { findPackages } from "./layout";
import { readPackage } from "./read-package";
import { writePackage } from "./write-package";

export const openclaw: TeamFormat = {
  id: "openclaw",
  folder: ({ name }) => `.agents/teams/${slugFor(name)}/`,
  findBundles: findPackages,
  read: readPackage,
  edit: editPackage,
  write: writePackage,
};
