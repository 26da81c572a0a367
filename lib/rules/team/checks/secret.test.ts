import { teamRuleTable } from "@/test/team-rule-table";
import { secret } from "./secret";

const TOKEN = ["ghp", "Zq8Lm3Vt7Rk2Xw9Pb4Nc6Hd1Jf5Gs0YuEaTo"].join("_");

teamRuleTable(secret, {
  passes: { "a stand-in": { picker: { prompt: "Sign in with sk-your-key-here." } } },
  reports: {
    "a token in a prompt": {
      picker: { prompt: `Sign in with\n${TOKEN} first.` },
      says: "a GitHub token",
      at: "members.1.prompt",
      underlines: TOKEN,
    },
    "a token in a scenario": {
      scenarios: [{ input: { keys: [TOKEN] } }],
      says: "a GitHub token",
      at: "scenarios.0.input.keys.0",
    },
  },
});
