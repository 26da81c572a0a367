import { z } from "zod";

export const dataSourceSchema = z.object({
  title: z
    .string()
    .trim()
    .min(1, "Give the source a name")
    .max(100)
    .regex(/^[^,;，；、]*$/, "A name has no comma or semicolon, as these part a list of sources"),
  description: z.string().trim().max(1000),
  /** Each covers its subdomains too. */
  hosts: z.array(z.string().max(255)).max(50),
});
export type DataSource = z.infer<typeof dataSourceSchema>;
