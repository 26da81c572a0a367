import { z } from "zod";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "./password-length";

const LONGEST_NAME = 80;
const LONGEST_EMAIL = 254;

export const personNameSchema = z
  .string()
  .transform((name) => name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim())
  .refine((name) => /[^\s\p{Cf}]/u.test(name), "A name is needed.")
  .refine((name) => name.length <= LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters.`);

export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .refine(
    (email) => email.length <= LONGEST_EMAIL && z.email().safeParse(email).success,
    "That is not an email address.",
  );

export const newPasswordSchema = z
  .string()
  .refine(
    ({ length }) => length >= SHORTEST_PASSWORD && length <= LONGEST_PASSWORD,
    `A password has from ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`,
  );

export const newAccountSchema = z.object({
  name: personNameSchema,
  email: emailSchema,
  password: newPasswordSchema,
});
export type NewAccount = z.infer<typeof newAccountSchema>;
