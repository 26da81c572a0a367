import { z } from "zod";
import { secretInputSchema } from "@/lib/models/secret-input";
import { FORMULA_SERVER } from "./capability";

/** `${NAME}` in an address or an argument stands for the secret of that name. */
export const PLACEHOLDER = /\$\{([\w-]+)\}/g;

const holdsKey = ({ username, password, searchParams }: URL): boolean =>
  username + password !== "" ||
  [...searchParams].some(
    ([name, value]) => /key|token|secret|passw/i.test(name) && !value.startsWith("${"),
  );

export const addressSchema = z.discriminatedUnion("transport", [
  z.object({
    transport: z.literal("http"),
    url: z
      .string()
      .trim()
      .max(2000)
      .refine((url) => /^https?:\/\/[^/$]+(?:\/|$)/i.test(url) && URL.canParse(url), {
        error: "The address starts with `https://` or `http://`, and a host.",
        abort: true,
      })
      .refine(
        (url) => !holdsKey(new URL(url)),
        // biome-ignore lint/suspicious/noTemplateCurlyInString: it shows the placeholder
        "The address seems to hold a key. Add that as a secret, and write `${NAME}` in its place.",
      ),
  }),
  z.object({
    transport: z.literal("command"),
    command: z.string().trim().min(1, "Give the command").max(1000),
    args: z.array(z.string().max(2000)).max(50),
  }),
]);
export type Address = z.infer<typeof addressSchema>;

export const serverInputSchema = z.object({
  name: z
    .string()
    .max(32)
    .regex(/^[a-z\d]+(?:[-_][a-z\d]+)*$/i, "Use letters, digits and single hyphens")
    .refine(
      (name) => name !== FORMULA_SERVER,
      "`muster` is the name of the formula tools' server.",
    ),
  address: addressSchema,
  /** Headers, or a command's variables. A null secret keeps the one that is stored. */
  secrets: z
    .array(
      z.object({
        name: z.string().regex(/^[\w-]{1,100}$/, "Use letters, digits, `_` and `-`"),
        secret: secretInputSchema.nullable(),
      }),
    )
    .max(30),
  /** For those of its tools that do not give a `data_source` themselves. */
  dataSource: z.string().trim().max(200),
});
export type ServerInput = z.infer<typeof serverInputSchema>;

/** Splits at spaces outside quotes. No shell runs it, so nothing else is special. */
export function splitCommand(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function joinCommand(words: readonly string[]): string {
  const quoted = (word: string): string => `"${word.replaceAll('"', `"'"'"`)}"`;
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : quoted(word))).join(" ");
}
