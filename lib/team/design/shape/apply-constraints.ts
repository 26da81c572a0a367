import type { Member } from "../../member";
import { craftsOf } from "../crafts/crafts";
import type { Case } from "../flow/cases";
import type { Fields } from "../flow/name-fields";
import { conditionOf } from "../flow/write-condition";
import type { Notebook } from "../notebook";
import { sharedTerms } from "../read/clauses";
import { actIn, hintsAtConsent, isWaiver } from "../read/read-consent";
import type { Constraint } from "../read/read-constraints";
import { schemaOfField, withField } from "../schemas";
import { coordinatorOf, type Seat, workersOf } from "../seat";
import { adviseOnApproval } from "./advise-on-approval";
import { escalationOf, personOf, ruleOf } from "./escalation-of";

/** A named regime, and what it asks of someone who handles the work. */
const REGIMES: [RegExp, string, string][] = [
  [
    /gdpr|ccpa|privacy|personal (?:data|information)|\bpii\b|个人信息|隐私/i,
    "Use only the personal details that your step needs, and keep them out of logs and escalation messages.",
    "只使用本步骤必需的个人信息，不把它们写进日志和升级消息。",
  ],
  [
    /hipaa|patient (?:data|record|info)|\bphi\b|病历|患者信息/i,
    "Share health details only with those who need them for this case, and never in a subject line or a chat alert.",
    "健康信息只给办理本件必需的人，绝不出现在标题或群消息里。",
  ],
  [
    /\bpci\b|card (?:number|detail|data)|卡号/i,
    "Refer to a card by its last four digits only.",
    "提到银行卡时只用后四位。",
  ],
  [
    /\bsox\b|audit|留痕|审计/i,
    "Record who did what, when and on what evidence, and never alter an earlier entry.",
    "记录谁在何时依据什么做了什么，绝不改动已有记录。",
  ],
];

/** Explains the constraints that hold up the work, and makes the rest escalations or hard rules. */
export function applyConstraints(
  { seats, fields }: { seats: readonly Seat[]; fields: Fields },
  constraints: readonly Constraint[],
  placed: ReadonlySet<Constraint>,
  notebook: Notebook,
): void {
  const { say } = notebook;
  for (const constraint of constraints) {
    const { kind, words } = constraint;
    const { act, isForbidden } = actIn(words);
    const isAboutAct = kind === "approval" && isForbidden && constraint.either.length === 0;
    const either = isAboutAct ? [{ measures: [], words: act }] : constraint.either;
    const who = personOf(constraint.person, notebook);
    const explain = (because: string): void =>
      notebook.explain("escalations", "constraints", words, because);
    // The first to see the work is the first who can raise the alarm.
    const [first] = workersOf(seats);
    const seat =
      workersOf(seats).find((one) => sharedTerms(words, one.words, notebook.subject.item) > 1) ??
      first;
    if (placed.has(constraint)) {
      if (kind === "approval") adviseOnApproval(constraint, notebook);
      explain(
        kind === "approval"
          ? say(
              `${either.length > 0 && !isAboutAct ? "Such" : "All"} work waits until ${who} says yes, and stops on a no.`,
              `${either.length > 0 && !isAboutAct ? "这类" : "所有"}工作要等${who}批准才继续，不批准就停止。`,
            )
          : say(
              `Work that this rules out or singles out stops, and goes to ${who}.`,
              `触及这一条的工作会停下，交给${who}。`,
            ),
      );
    } else if (kind === "rule" || either.length === 0 || seat === undefined) {
      bind(seats, words, notebook);
      const isExplained = isWaiver(words) && constraints.some((one) => one.kind === "approval");
      if (kind !== "rule" || (hintsAtConsent(words) && !isExplained))
        notebook.advise(
          say(
            `“${words}” is only a rule in the prompts: no work waits for anyone because of it. If it should, write it like “Over $500 needs the manager's approval”.`,
            `“${words}”只是写进了提示词，不会让工作停下来等人。如需等待，请写成“超过 500 元需要经理审批”这样。`,
          ),
        );
    } else {
      if (kind !== "alert") bind(seats, words, notebook);
      const call = { ...constraint, question: "constraints" as const, answer: words };
      const cases = fields.flagged(either);
      declare(seat.member, cases);
      seat.member.escalations.push(escalationOf("alert", conditionOf(cases), call, notebook));
      seat.notes.rules.push(ruleOf("alert", call, notebook));
      explain(
        say(
          `The ${seat.member.role} calls in ${who} when it applies.`,
          `遇到这种情况，${seat.member.role}会通知${who}。`,
        ),
      );
      if (kind !== "alert")
        notebook.advise(
          say(
            `“${words}” calls a person in, but does not hold up the work. Add it to the handoffs of the ${seat.member.role} if it must.`,
            `“${words}”会通知人工，但不会拦住工作。如需拦截，请把它加进${seat.member.role}的交接条件。`,
          ),
        );
    }
  }
}

/** Makes the member answer for the fields that these cases test. */
export function declare(member: Member, cases: readonly Case[]): void {
  for (const { field } of cases.flat())
    member.outputSchema = withField(
      member.outputSchema,
      field.path,
      schemaOfField(field),
      field.source !== "answered",
    );
}

function bind(seats: readonly Seat[], words: string, notebook: Notebook): void {
  const { say, subject, sentence } = notebook;
  const regimes = REGIMES.filter(([cue]) => cue.test(words));
  const crafts = craftsOf(words.replace(/^(?:never|always|do not|don['’]t|must) /i, ""));
  const concerned = workersOf(seats).filter(
    (seat) =>
      sharedTerms(words, seat.words, `${subject.item} ${subject.party}`) > 0 ||
      seat.crafts.some((craft) => craft.id !== "general" && crafts.includes(craft)),
  );
  // A prohibition costs nothing where it does not apply, and much where it was left out.
  const forbids = /\b(?:never|no|not|only)\b|n['’]t|不得|不能|禁止|严禁|只/i.test(words);
  const bound =
    regimes.length > 0 || concerned.length === 0 ? seats : forbids ? workersOf(seats) : concerned;
  const rule = [
    say(`Hard rule: ${sentence(words)}`, `硬性规定：${sentence(words)}`),
    ...regimes.map(([, english, chinese]) => say(english, chinese)),
  ].join(say(" ", ""));
  for (const { notes } of bound) notes.rules.push(rule);
  const roles =
    bound.length === seats.length
      ? say("every member", "每位成员")
      : say("the ", "") + notebook.list(bound.map(({ member }) => member.role));
  notebook.explain(
    "rules",
    "constraints",
    words,
    say(`It is a hard rule in the prompt of ${roles}.`, `作为硬性规定写入${roles}的提示词。`),
  );
}

/** Whatever else was said, a person can be reached. */
export function addLastResort(seats: readonly Seat[], notebook: Notebook): void {
  const { say, fill } = notebook;
  const member = coordinatorOf(seats)?.member;
  if (member === undefined || seats.some((seat) => seat.member.escalations.length > 0)) return;
  const description = fill(
    say(
      "True when the {item} is not one that this team can handle.",
      "该{item}超出本团队能处理的范围时为 true。",
    ),
  );
  const cases = [
    [
      {
        field: {
          path: "flags.needs_person",
          description,
          values: [true, false],
          source: "decided" as const,
        },
        among: [true],
      },
    ],
  ];
  const call = { question: "steps" as const, answer: "", person: "", channel: null, minutes: null };
  declare(member, cases);
  member.escalations.push(escalationOf("alert", conditionOf(cases), call, notebook));
}
