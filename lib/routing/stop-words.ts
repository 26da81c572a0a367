const ENGLISH = `a about above across after again against all also always am an and another any anything
are as at be because been before being below between both but by can cannot could did do does doing
don done down during each eg either else etc even ever every everything for from further get gets had
has have having he her here him his how however i ie if in including into is it its itself just let
like ll may me might more most much must my need needed needs never no nor not of off on once one only
onto or other our ours out over own per please re same shall she should so some something such than
that the their them then there these they this those through to too under until up upon us ve very via
want wants was we were what when whenever where whether which while who whom whose why will with within
without would you your yours`;

/** Nearly every description says these, so they tell no two agents apart. */
const BOILERPLATE = `agent agents subagent assistant expert specialist specializing specialising
specializes specialises use used uses using proactively trigger example examples commentary`;

const EUROPEAN = `le la les un une des du de et ou pour dans sur avec qui que aux au en est el los las
del una para con por und der die das den ein eine für mit von zu im ist`;

const CHINESE = `一个 一些 以及 或者 并且 可以 需要 进行 使用 用于 这个 那个 我们 你们 他们 是否 什么 如何
助手 专家 代理`;

export const STOP_WORDS: ReadonlySet<string> = new Set(
  [ENGLISH, BOILERPLATE, EUROPEAN, CHINESE].flatMap((list) => list.split(/\s+/)),
);
