import { teamRuleTable } from "@/test/team-rule-table";
import { credentialInline } from "./credential-inline";

const store = (connection: string) => ({
  resources: { dataStores: [{ name: "ledger", connection }] },
});

teamRuleTable(credentialInline, {
  passes: {
    "a variable": store("$LEDGER_URL"),
    "a variable by its scheme": store("env:LEDGER_URL"),
    "a variable for the password": store("postgres://app:$LEDGER_PASSWORD@db/ledger"),
    "a variable's bare name": store("Server=db;Password=LEDGER_PASSWORD"),
    "an address with a port": store("redis://cache:6379/0"),
    "a host and port": store("cache:6379"),
    "a path": { resources: { credentials: "C:\\secrets\\orchard.env" } },
  },
  reports: {
    "a short password in an address": {
      ...store("postgres://app:pears@db/ledger"),
      says: "The connection of `ledger` holds a password",
      at: "resources.dataStores.0.connection",
    },
    "a key in a query": {
      ...store("https://ledger.example/v1?api_key=plum42"),
      says: "holds a password or key",
    },
    "a user and password in place of a path": {
      resources: { credentials: "admin:pears" },
      says: "`credentials`",
      at: "resources.credentials",
    },
  },
});
