import { expect, it } from "vitest";
import { maskSecrets } from "./mask-secrets";

const VALUE = "q7Lm2Zx9Rt4Vb8Nc".repeat(2);

it("masks a secret also where nothing gives it away, and puts each back", () => {
  const data = { bare: [`Type ${VALUE} twice.`], set: `password: ${VALUE}`, count: 2 };
  const { masked, unmask } = maskSecrets(data);
  expect(masked).toEqual({ bare: ["Type [secret 2] twice."], set: "[secret 1]", count: 2 });
  expect([...masked.bare, masked.set].map(unmask)).toEqual([...data.bare, data.set]);
});

it("takes no mark that the text already has for its own", () => {
  const text = `Say [secret 1], never password: ${VALUE}`;
  const { masked, unmask } = maskSecrets({ text });
  expect(masked.text).toBe("Say [secret 1], never [secret 2]");
  expect(unmask(masked.text)).toBe(text);
});
