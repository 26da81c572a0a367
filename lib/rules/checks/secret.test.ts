import { ruleTable } from "@/test/rule-table";
import { secret } from "./secret";

ruleTable(secret, {
  passes: {
    "a stand-in": { prompt: "Set the key to sk-ant-your-key-goes-here-xxxxxxxx." },
    "the key from AWS's manual": { prompt: `Such as ${"AKIA"}IOSFODNN7EXAMPLE.` },
    "an environment variable": { prompt: "api_key = ORCHARD_WEATHER_SERVICE_KEY_V2" },
    "a sample address": { prompt: "postgres://admin:mysecretpassword@localhost/trees" },
  },
  reports: {
    "a GitHub token, once": {
      prompt: `token: ${"ghp"}_${"q7Lm2Xv9Rt4Kp8Wz".repeat(2)}Bn5c`,
      says: "a GitHub token",
    },
    "a key inside a code fence": {
      prompt: `~~~\n${"AKIA"}Q7LM2XV9RT4KP8WZ\n~~~`,
      says: "an AWS access key",
    },
    "a password in an address": {
      prompt: `postgres://admin:${"q7Lm2Xv9Rt4K"}@db/trees`,
      says: "a password in an address",
    },
    "a random value under a telling name": {
      prompt: `WEATHER_API_KEY="${"9f3c7a1e5b8d".repeat(3)}"`,
      says: "a password or key",
    },
  },
});
