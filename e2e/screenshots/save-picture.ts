import path from "node:path";
import sharp from "sharp";

const DOCS = path.join(import.meta.dirname, "../../docs");
/** No passing messages, and no backdrop in the corners of a dialog. */
const STILL =
  "[data-sonner-toaster] { display: none } [role=dialog] { border-radius: 0 !important }";

/** Writes docs/NAME.png, in few colours so that it stays small. */
export async function savePicture(subject, name) {
  const shot = await subject.screenshot({ animations: "disabled", style: STILL });
  await sharp(shot)
    .png({ palette: true, colours: 128, dither: 0, effort: 10 })
    .toFile(path.join(DOCS, `${name}.png`));
}

/** Shows a scratch folder under another path, so that no picture tells where it was made. */
export async function disguise(page, real, shown) {
  await page.evaluate(
    ([from, to]) => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const node = texts.currentNode;
        if (node.nodeValue.includes(from)) node.nodeValue = node.nodeValue.replaceAll(from, to);
      }
      for (const input of document.querySelectorAll("input")) {
        if (input.value === from) input.value = to;
      }
    },
    [real, shown],
  );
}
