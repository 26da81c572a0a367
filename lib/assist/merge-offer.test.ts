import { expect, it } from "vitest";
import { mergeOffer } from "./merge-offer";

const offer = { base: "One.\n\nTwo.", text: "One.\n\nThe second." };

it("keeps what was typed elsewhere meanwhile", () => {
  expect(mergeOffer(offer, "First.\n\nTwo.\n\nThree.")).toEqual({
    text: "First.\n\nThe second.\n\nThree.",
    replacesEdits: false,
  });
});

it("says so when it replaces words that were edited meanwhile", () => {
  expect(mergeOffer(offer, "One.\n\nDeux.")).toEqual({ text: offer.text, replacesEdits: true });
});
