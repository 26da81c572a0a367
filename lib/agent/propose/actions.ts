import type { Action, ActionKind } from "./action";
import { advise } from "./actions/advise";
import { analyse } from "./actions/analyse";
import { answer } from "./actions/answer";
import { build } from "./actions/build";
import { calculate } from "./actions/calculate";
import { design } from "./actions/design";
import { extract } from "./actions/extract";
import { fix } from "./actions/fix";
import { monitor } from "./actions/monitor";
import { plan } from "./actions/plan";
import { research } from "./actions/research";
import { review } from "./actions/review";
import { summarise } from "./actions/summarise";
import { teach } from "./actions/teach";
import { test } from "./actions/test";
import { translate } from "./actions/translate";
import { triage } from "./actions/triage";
import { write } from "./actions/write";

export const ACTIONS: Record<ActionKind, Action> = {
  review,
  write,
  calculate,
  analyse,
  build,
  fix,
  test,
  research,
  triage,
  plan,
  monitor,
  translate,
  summarise,
  answer,
  design,
  teach,
  extract,
  advise,
};
