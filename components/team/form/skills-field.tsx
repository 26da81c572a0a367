import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { type Member, type Skill, skillSchema } from "@/lib/team/member";
import { type KnownSkill, skillOf } from "@/lib/team/skills/known-skill";
import { recommendSkills } from "@/lib/team/skills/recommend-skills";
import { SOURCE_TYPES } from "@/lib/team/vocabulary";
import { useIsGuest } from "../../account/me";
import { TextField } from "../../fields/text-field";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/button";
import { Callout } from "../../ui/callout";
import { Sentence } from "../../ui/sentence";
import { unwrap } from "../../use-action";
import { verifySkillAction } from "../actions";
import { skillsQuery } from "../queries";
import { CardsField } from "./cards-field";
import { Part } from "./part";
import { ChoiceField, Columns } from "./part-fields";

const EXAMPLES: Record<(typeof SOURCE_TYPES)[number], string> = {
  github: "owner/repo",
  git: "https://git.example.com/skills.git#v2",
  "cloud-hub": "Its slug on ClawHub",
  local: "A folder, or empty if it is installed",
};

export function SkillsField({ member }: { member: Part<Member> }): ReactNode {
  const skills = member.at("skills");
  const { skills: known = [], problems = [] } =
    useQuery({ ...skillsQuery, enabled: !useIsGuest() }).data ?? {};
  const recommended = recommendSkills(member.value, known).filter(
    ({ id }) => !skills.value.some((skill) => skill.id === id),
  );
  return (
    <div className="flex flex-col gap-2">
      <CardsField
        part={skills}
        label="Skills"
        hint="Each needs a source where it really is."
        noun="skill"
        blank={() => skillSchema.parse({})}
      >
        {(skill) => <SkillFields skill={skill} known={known} />}
      </CardsField>
      {recommended.length > 0 && (
        <p className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
          Recommended for this role:
          {recommended.map((skill) => (
            <Button
              key={skill.id}
              size="small"
              title={`${skill.description} (${skill.foundIn})`}
              onClick={() => skills.set([...skills.value, skillOf(skill)])}
            >
              <Plus className="size-3" /> {skill.id}
            </Button>
          ))}
        </p>
      )}
      {problems.map((problem) => (
        <Callout key={problem} tone="warn">
          <Sentence text={problem} />
        </Callout>
      ))}
    </div>
  );
}

function SkillFields({
  skill,
  known,
}: {
  skill: Part<Skill>;
  known: readonly KnownSkill[];
}): ReactNode {
  const listId = useId();
  const isGuest = useIsGuest();
  const verify = useMutation({
    mutationFn: () => unwrap(verifySkillAction(skill.value)),
    onSuccess: skill.set,
  });
  // What was found at one source says nothing of another.
  const edited = new Part(
    skill.value,
    (change) => skill.update((before) => ({ ...change(before), verified: false })),
    skill.path,
  );

  function setId(id: string): void {
    const found = known.find((candidate) => candidate.id === id);
    if (found) skill.set(skillOf(found));
    else edited.at("id").set(id);
  }

  return (
    <>
      <Columns>
        <TextField
          {...skill.at("id").field}
          onChange={setId}
          list={listId}
          label="Skill"
          placeholder="code-review"
        />
        <ChoiceField
          part={edited.at("sourceType")}
          label="From"
          none="Not known"
          options={[null, ...SOURCE_TYPES]}
        />
      </Columns>
      <datalist id={listId}>
        {known.map(({ id }) => (
          <option key={id} value={id} />
        ))}
      </datalist>
      <Columns>
        <TextField
          {...edited.at("source").field}
          label="Source"
          placeholder={EXAMPLES[skill.value.sourceType ?? "github"]}
        />
        <TextField
          {...edited.at("skillPath").field}
          label="Path there"
          placeholder="Found when verified"
        />
      </Columns>
      <div className="flex flex-wrap items-center gap-2 text-xs">
        {skill.value.verified ? (
          <Badge tint="good">Verified</Badge>
        ) : (
          <>
            <Badge tint="warn">Unverified</Badge>
            {!isGuest && (
              <Button
                size="small"
                disabled={skill.value.id.trim() === ""}
                busy={verify.isPending}
                onClick={() => verify.mutate()}
              >
                Look for it
              </Button>
            )}
            <output className="text-bad">
              {verify.error && <Sentence text={verify.error.message} />}
            </output>
          </>
        )}
      </div>
    </>
  );
}
