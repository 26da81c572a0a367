import { fail } from "@/lib/result";

export const SIGNED_OUT = fail("signed_out", "You are not signed in.", "Sign in, then try again.");
