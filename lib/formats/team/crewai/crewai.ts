import type { TeamFormat } from "../team-format";
import { findCrews } from "./crew-files";
import { editCrew } from "./edit-crew";
import { readCrew } from "./read-crew";
import { writeCrew } from "./write-crew";

export const crewai: TeamFormat = {
  id: "crewai",
  // The crew's own folder is in the paths of its files, which is where its name is read from.
  folder: () => "",
  findBundles: findCrews,
  read: readCrew,
  edit: editCrew,
  write: writeCrew,
};
