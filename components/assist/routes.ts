import { draftWithModel } from "@/lib/server/assist/draft-with-model";
import { asRoute } from "../live/routes";
import { streamed } from "../tests/routes";

export const assistRoute = asRoute(draftWithModel, streamed);
