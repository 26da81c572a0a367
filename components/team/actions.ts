"use server";

import { listSkills } from "@/lib/server/skill/list-skills";
import { verifySkill } from "@/lib/server/skill/verify-skill";
import { createTeam } from "@/lib/server/team/create-team";
import { proposeTeam } from "@/lib/server/team/propose-team";
import { startFromTemplate } from "@/lib/server/team/start-from-template";
import { getLibraryAgent } from "@/lib/server/version/get-library-agent";
import { asAction } from "../door";

export const proposeTeamAction = asAction(proposeTeam);
export const templateAction = asAction(startFromTemplate);
export const createTeamAction = asAction(createTeam);
export const libraryAgentAction = asAction(getLibraryAgent);
export const listSkillsAction = asAction(listSkills);
export const verifySkillAction = asAction(verifySkill);
