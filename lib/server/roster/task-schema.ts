import { z } from "zod";

const LONGEST_TASK = 4000;

export const taskSchema = z
  .string()
  .trim()
  .refine((task) => task !== "", "There is no task.")
  .refine((task) => task.length <= LONGEST_TASK, "A task has at most 4,000 characters.");
