import { expect, test } from "vitest";
import { tableText } from "./table-text";

test.each([
  [
    "gbk",
    "请问退款需要多长时间？我的订单还没有发货",
    "x+vOys3Lv+7Q6NKqtuCzpMqxvOSjv87StcS2qbWlu7nDu9PQt6K79Q==",
  ],
  [
    "big5",
    "請問退款需要多長時間？我的訂單還沒有發貨",
    "vdCw3bBotNq73a1upmiq+K7JtqGhSKfaqrqtcbPmwdmoU6aztW+zZg==",
  ],
  [
    "shift_jis",
    "返金にはどのくらいかかりますか。注文がまだ届きません",
    "ldSL4ILJgs2Cx4LMgq2C54KigqmCqYLogtyCt4KpgUKSjZW2gqqC3IK+k82Cq4LcgrmC8Q==",
  ],
  [
    "euc-kr",
    "환불은 얼마나 걸리나요 주문이 아직 배송되지 않았습니다",
    "yK+60sC6IL7zuLazqiCwybius6q/5CDB1rmuwMwgvsbB9yC56LzbtcfB9iC+yr7SvcC0z7TZ",
  ],
  [
    "cp1251",
    "Сколько времени занимает возврат денег за мой заказ",
    "0eru6/zq7iDi8OXs5e3oIOfg7ejs4OXyIOLu5+Lw4PIg5OXt5eMg5+Ag7O7pIOfg6uDn",
  ],
  [
    "cp1250",
    "Jak długo trwa zwrot pieniędzy za moje zamówienie które nie zostało wysłane",
    "SmFrIGSzdWdvIHRyd2Egendyb3QgcGllbmnqZHp5IHphIG1vamUgemFt83dpZW5pZSBrdPNyZSBuaWUgem9zdGGzbyB3eXOzYW5l",
  ],
  [
    "cp1252",
    "Où est passée ma commande déjà payée à Noël",
    "T/kgZXN0IHBhc3PpZSBtYSBjb21tYW5kZSBk6WrgIHBheellIOAgTm/rbA==",
  ],
  ["cp1252", "Größe für Müller", "R3L232UgZvxyIE38bGxlcg=="],
])("a sheet saved in %s reads as “%s”", (_, cell, encoded) => {
  const bytes = Buffer.concat([Buffer.from("input\r\n"), Buffer.from(encoded, "base64")]);
  expect(tableText({ path: "cases.csv", bytes })).toEqual({ ok: true, value: `input\n${cell}` });
});
