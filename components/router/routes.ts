import { askModel } from "@/lib/server/roster/ask-model";
import { asRoute } from "../live/routes";

// Server actions take turns, and a slow model must not hold up the estimate.
export const askModelRoute = asRoute(askModel);
