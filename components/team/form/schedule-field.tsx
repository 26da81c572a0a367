import type { ReactNode } from "react";
import { readSchedule } from "@/lib/team/design/read/read-schedule";
import { scheduleInWords } from "@/lib/team/schedule-words";
import { TextField } from "../../fields/text-field";
import type { Part } from "./part";
import { useSpelling } from "./use-spelling";

/** Takes words or a cron line, and stores the line. Anything else is stored for a rule to point out. */
export function ScheduleField({ part }: { part: Part<string> }): ReactNode {
  const [text, setText] = useSpelling(
    part.field,
    scheduleInWords,
    (typed) => readSchedule(typed) ?? typed.trim(),
  );
  const understood = scheduleInWords(part.value);
  return (
    <TextField
      name={part.name}
      label="Schedule"
      hint={understood === text.trim() ? "In words, or as cron." : `Read as ${understood}.`}
      placeholder="weekdays at 9"
      value={text}
      onChange={setText}
    />
  );
}
