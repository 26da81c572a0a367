import type { Craft } from "../crafts/craft";
import type { Voice } from "../voice";

const TITLE =
  /(?:[a-z]{2}(?:er|or|ist|ant|ent|ian|yst|ive|eer)|\b(?:rep|lead|clerk|nurse|admin|tech|chef|vet|counsel|secretary|paralegal|intern|host|coach|sdr|bdr|ae|csm|pm|dba|sre))s?$|[员师生士理手计纳辑者管人官长工]$|客服|前台|文案|助教/i;
const DEPARTMENT =
  /^(?:finance|accounts(?: \w+)?|accounting|legal|hr|it|qa|ops|operations|sales|marketing|support|warehouse|procurement|purchasing|payroll|billing|compliance|security|engineering|design|logistics|reception|facilities|treasury|dispatch|pharmacy|lab|management|recruitment|development|ap|ar|risk|claims|returns|parts|goods[ -]in|product|shipping|fulfil+ment|admissions|maintenance|kitchen|payments|workshop|stores|production|quality|comms|credit|underwriting|customer \w+|.*desk|.*office)$/i;
const ENDS_LIKE_TITLE = /(?:ment|center)s?$/i;
const GROUP = / (?:team|department|dept|staff)$|(?<!用人|业务)(?:部门?|团队|组)$/i;
const NOBODY =
  /^(?:i|me|we|us|someone|somebody|anyone|whoever.*|system|manager|coordinator|我们?|系统|有人|[小老]\p{sc=Han}|)$/iu;
const FIRST_NAME =
  /^(?:peter|jennifer|oliver|alexander|christopher|heather|amber|roger|tyler|taylor|victor|trevor|connor|eleanor|vincent|brian|adrian|julian|esther|walter|jasper|gillian)$/i;
/** Kinds of work whose title reads well after a department's name: "Legal Reviewer". */
const PROFESSIONS = ["review", "analyse", "research", "test", "inspect", "assess"];
/** What departments call their own people. */
const STAFF: [RegExp, string][] = [
  [/support|customer|desk|reception|claims|returns/i, "Agent"],
  [
    /account|billing|payroll|payments|^a[pr]$|warehouse|stores|parts|goods|shipping|dispatch/i,
    "Clerk",
  ],
  [/finance|treasury|compliance|procurement|purchasing|credit|risk|admissions|^hr$/i, "Officer"],
  [/^it$|facilities|office/i, "Administrator"],
];

function titled(words: string): string {
  return words
    .replace(/\b(?:hr|qa|ap|ar|sdr|pm)\b|^it\b/g, (letters) => letters.toUpperCase())
    .replace(/(?<=^|\s)(?!(?:of|and|the)\b)[a-z](?![A-Z])/g, (letter) => letter.toUpperCase());
}

/** What a title calls the work: "Refund", for refund requests. */
function nounOf({ subject: { item, name } }: Voice): string {
  if (/^(?:case|run|事项)$/.test(item) && name.length < 25) return titled(name);
  return titled(
    item.replace(/ (?:request|case)$|(?<=..)(?:申请|事项)$/, "").replace("应聘", "招聘"),
  );
}

export function coordinatorRole(voice: Voice): string {
  return voice.say(`${nounOf(voice)} Coordinator`, `${nounOf(voice)}协调员`);
}

/** Titles for an actor, the most natural first. A job's title stays. A name or "me" is named for the work. */
export function rolesFor(actor: string, craft: Craft, voice: Voice): string[] {
  const { say, language } = voice;
  const { title } = craft[language];
  const bare = actor.replace(GROUP, "");
  const noun = nounOf(voice);
  const plain = say(title.includes(" ") ? title : `${noun} ${title}`, `${noun}${title}`);
  if (NOBODY.test(actor) || FIRST_NAME.test(actor)) return [plain];

  const isUnit = bare !== actor || /\p{sc=Han}|^[A-Z][A-Z&]{1,4}$/u.test(bare);
  // "Accounts clerk" and "Customer adviser" only begin like a department.
  const isJob = TITLE.test(bare) && !ENDS_LIKE_TITLE.test(bare);
  if ((DEPARTMENT.test(bare) && !isJob) || (isUnit && !TITLE.test(bare))) {
    const unit = titled(bare);
    const staff = STAFF.find(([cue]) => cue.test(bare))?.[1] ?? "Specialist";
    const byUnit = say(`${unit} ${staff}`, `${unit}${/[仓库]/.test(unit) ? "管理员" : "专员"}`);
    const byWork = say(`${unit} ${title}`, `${unit}${title}`);
    const isProfession =
      language === "en" && PROFESSIONS.includes(craft.id) && !title.startsWith(unit);
    return isProfession ? [byWork, byUnit, plain] : [byUnit, plain, byWork];
  }
  if (/^(?:agent|clerk|rep|assistant)s?$/i.test(bare))
    return [`${noun} ${titled(bare.replace(/s$/, ""))}`, plain];
  if (TITLE.test(bare) || /\s|\d/.test(bare))
    return [titled(bare.replace(/(?<=er|or|ist|ant|ent|ian|rep)s$/, "")), plain];
  return [plain];
}

/** Whether the title drops the name of someone who does the work today. */
export function hidesActor(role: string, actor: string): boolean {
  const name = actor.replace(GROUP, "").toLowerCase().replace(/s$/, "");
  return (
    !NOBODY.test(actor) &&
    !role.toLowerCase().replaceAll(" ", "").includes(name.replaceAll(" ", ""))
  );
}
