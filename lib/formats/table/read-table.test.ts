import { describe, expect, it } from "vitest";
import { encodeFile } from "../encoding";
import { ENCODINGS, type Encoding } from "../source-file";
import { readTable } from "./read-table";

const COLUMNS = { input: ["input", "prompt"], contains: ["contains", "must contain"] };
const CLEAN = 'input,contains\n"Berth 4, please",café\n"Two\nlines ""quoted""",tide\n';
const CELLS = [
  { input: "Berth 4, please", contains: "café" },
  { input: 'Two\nlines "quoted"', contains: "tide" },
];

function read(text: string, encoding: Encoding = "utf-8") {
  const table = readTable(
    { path: "t.csv", bytes: encodeFile({ path: "t.csv", text, encoding }) },
    COLUMNS,
  );
  if (!table.ok) throw new Error(table.error.message);
  return { ...table.value, cells: table.value.rows.map(({ cells }) => cells) };
}

describe("a table", () => {
  const semicolons = 'input;contains\nBerth 4, please;café\n"Two\nlines ""quoted""";tide';
  it.each(
    Object.entries({
      semicolons,
      tabs: semicolons.replaceAll(";", "\t"),
      "a declared separator": `sep=~\n${semicolons.replaceAll(";", "~")}`,
      "a title that is a column's name": `Input\nSaved on Monday, by export\n\n${CLEAN}`,
      "empty rows and columns":
        ',,,\n,input,,contains,\n,,,,\n,"Berth 4, please",,café,\n\n,"Two\nlines ""quoted""",,tide,\n,,,,\n',
      "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "another spelling of the header": CLEAN.replace(
        "input,contains",
        " PROMPT* ,Must-Contain (text)",
      ),
      "spaces after the commas":
        'contains, input\ncafé, "Berth 4, please"\ntide, "Two\nlines ""quoted"""',
      "its header repeated": `${CLEAN}input,contains\n`,
      "JSON Lines": `${CELLS.map((cells) => JSON.stringify(cells)).join("\r\n\r\n")}\n`,
      "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      "a comment and a last comma": `// Cases\n${JSON.stringify(CELLS).replace(/]$/, ",]")}`,
      "a JSON list": JSON.stringify(CELLS, null, 2),
    }),
  )("reads the same with %s", (_, text) => {
    expect(read(text)).toMatchObject({ cells: CELLS, problems: [] });
  });

  it.each(ENCODINGS)("reads the same in %s", (encoding) => {
    expect(read(CLEAN, encoding).cells).toEqual(CELLS);
  });

  it("keeps the commas in a single column", () => {
    expect(read("prompt\nBerth 4, please\n").cells).toEqual([{ input: "Berth 4, please" }]);
  });

  it("gives a repeated column as a list, and names those that it does not read", () => {
    expect(read("input,contains 1,contains 2,owner\na,b,c,d")).toMatchObject({
      cells: [{ input: "a", contains: ["b", "c"] }],
      ignored: ["owner"],
    });
  });

  it("names a bad row by its line, and reads those after it", () => {
    const { rows, problems } = read(`${CLEAN}a,b,c\n"open,x\nlast,one\n`);
    expect(rows.map(({ line }) => line)).toEqual([2, 3, 7]);
    expect(problems).toMatchObject([
      { line: 5, message: expect.stringContaining("more cells") },
      { line: 6, message: expect.stringContaining("quotation mark") },
    ]);
    expect(read('{"input": "a"}\n{"input": \n{"input": "b"}')).toMatchObject({
      rows: [{ line: 1 }, { line: 3 }],
      problems: [{ line: 2 }],
    });
  });

  it("is refused when nothing names a column", () => {
    expect(() => read("a,b\n1,2")).toThrow("no row of it names a column");
  });
});
