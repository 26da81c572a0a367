/** The wording of any request or any description, whatever the work. */
const FILLER = `able ability accurate achieve actual actually additional advanced advice aim allow almost
along already amazing appreciate approach appropriate area around ask aspect assist assistance available
aware away bad based basic become begin best better big bit bring broad call capability capable careful
case certain clear come common complete complex comprehensive concern consider context correct cover
create critical current currently day dedicated deep deliver depth describe desired detail detailed
different difficult directly discover easy effective efficient either elite enable end enhance enough
ensure entire especially essential exact excellent exist experience experienced expertise explain
far favorite feel few field find fine first focus follow forget full general generate give going good got
great guidance handle happen hard hello help helpful hey hi high highly hope ideal immediately important
improve include information insight instant instead interested invoke involve issue keep key kind know
knowledge large last later latest lead least less leverage like likely little long look lot made main
major make manner many master mastery matter maybe mean mind mode modern multiple necessary new next nice now
numerous obtain offer often ok okay old option overall overview own part particular people perfect perform
person place popular possible potential power powerful practice prefer present pro problem
produce professional proficient proper provide purpose put quick quickly quite range rather ready real really
reason receive recent recommend recommendation regard related relevant reliable request require
requirement responsible result right rigorous robust run say seamless second see seek seem senior set several
show similar simple simply skilled small solid solution someone soon sorry sort specialized specific
specifically start state still strong stuff successful suggest suggestion suitable support sure take task tell
thank thing think thorough three time today together tool top topic true try two type typical unable
understand unique useful user usually variety various way well whole wide wonder work world wrong yes yet`;

/** Words that narrow the field, but that many kinds of work share. */
const BROAD = `access account action activity add address advisor analysis analyze answer app application
apply architect article assess audit automate automation back behavior break build business change check
choose clean code company compare concept configuration configure connect content control convert core
custom customer daily data decision define design develop developer development display document draft
driven edit effort element engineer engineering enterprise environment error establish evaluate event
execute explore fail fast feature file fix flow form format framework free function future go goal group grow
guide home hour idea identify impact implement implementation increase industry input integrate
integration interactive intelligent item language learn level life line link list live local low maintain
manage management manager market measure method minute model module month move multi name native number
online open operation optimize order organize output page path pattern performance personal plan
platform point prepare process product production program project public quality question read record
reduce remove report research resource response review role rule safe save scalable scale search select
send service setup share site software source stack standard status step strategic strategist strategy
structure style summary system target team tech technical technique technology term text track turn
update validate value verify version view web week word workflow write writer year
analyst auditor author builder checker creator designer generator optimizer planner reviewer
代码 分析 优化 项目 问题 功能 实现 配置 输出 生成 管理 系统 开发 设计 检查 处理 提供 支持 包括 包含`;

const FILLER_ELSEWHERE = `帮我 一下 怎么 怎样 帮助 请问 负责 调用 智能 能体 此代 当需 专注 相关 今天 各种
помоги помощь помогает пожалуйста нужно это этот для как что или при мне мой на по не из от за
من في على إلى عن هذا هذه هل كيف ما أريد 주세 세요 해줘 니다 합니 하는 해주 전문 문가 사용
aide aider peux faire mon ma mes ce cette je il pas quel quelle ayuda puedes mi este esta como hilf bitte mein
meine ich nicht wie auf`;

export const FILLER_WORDS: ReadonlySet<string> = new Set(
  `${FILLER} ${FILLER_ELSEWHERE}`.split(/\s+/),
);
export const BROAD_WORDS: ReadonlySet<string> = new Set(BROAD.split(/\s+/));
