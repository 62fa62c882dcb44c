// What a hint shows and keeps, and what the review draws.

import * as fidget from "./support/fidget.js";
import * as set from "./support/set.js";
import * as sudoku from "./support/sudoku.js";
import { button, choose, expect, fact, hint, open, reload, status, test, winDialog } from "./support/test.js";

const LOOK = ["background-color", "outline-style", "outline-color"];
const look = (locator) => locator.evaluate((each, all) => all.map((name) => getComputedStyle(each).getPropertyValue(name)), LOOK);

test("a hint has a headline and Why, Apply and Close, and names cells as the board's edges do @main", async ({ page }) => {
  await open(page, "daily/sudoku/2026-12-23");
  await choose(page, "Hint");
  await expect(hint(page).getByRole("heading")).toHaveText(/Single/);
  await button(hint(page), "Why").click();
  const name = hint(page).locator("mark", { hasText: /R\dC\d/ });
  const [, row, column] = (await name.textContent()).match(/R(\d)C(\d)/);
  const named = sudoku.cell(page, row * 9 + Number(column) - 10);
  const [place, rowLabel, columnLabel] = await Promise.all([named, page.getByText(`R${row}`, { exact: true }), page.getByText(`C${column}`, { exact: true })].map((each) => each.boundingBox()));
  expect(Math.abs(rowLabel.y + rowLabel.height / 2 - place.y - place.height / 2)).toBeLessThan(3);
  expect(Math.abs(columnLabel.x + columnLabel.width / 2 - place.x - place.width / 2)).toBeLessThan(3);
  expect(await look(name)).toEqual(await look(named));
  await expect(page.locator(".sights")).toHaveAttribute("d", /L/);
  await expect(status(page)).toContainText(`row ${row}, column ${column}`);
  await button(hint(page), "Apply").click();
  await expect(named).toHaveAccessibleName(/correct$/);
});

test("a hint stays open across its lesson, a reload and a change of pencil mode, and is counted once", async ({ page }) => {
  await open(page, sudoku.LINK);
  await choose(page, "Hint", "Hint");
  const reason = await hint(page).locator(".advice").textContent();
  await page.getByRole("link", { name: /^Lesson: / }).click();
  await page.getByRole("link", { name: "Back" }).click();
  await choose(page, "Notes");
  await reload(page);
  await expect(hint(page).locator(".advice")).toHaveText(reason);
  await choose(page, "Close", "Hint", "Close");
  await expect(fact(page, "Hints")).toHaveText("1");
});

test("Tools puts away a hint that would cover them @phone", async ({ page }) => {
  await open(page, sudoku.LINK);
  await choose(page, "Hint", "Tools");
  await expect(hint(page)).toBeHidden();
  await choose(page, "Fill all");
});

test("one stray mark is not taken for all that a cell can hold", async ({ page }) => {
  await open(page, sudoku.LINK);
  await choose(page, "Notes");
  await sudoku.enter(page, 2, 4);
  await choose(page, "Hint", "Hint");
  await expect(hint(page)).not.toContainText(/notes|eliminations|R1C3/);
});

test("Set's cards show the numbers that its hint uses, and its keys are shaped like the cards", async ({ page }) => {
  const corner = (slot) => set.card(page, slot).evaluate((card) => getComputedStyle(card, "::after").content);
  for (const [size, key, slot] of [[{ width: 1440, height: 900 }, "A", 8], [{ width: 600, height: 900 }, "S", 7]]) {
    await page.setViewportSize(size);
    await open(page, "set/hard");
    expect(await corner(slot)).toBe(`"${key}"`);
    await page.keyboard.press(`Key${key}`);
    await expect(set.card(page, slot)).toHaveAttribute("aria-pressed", "true");
  }
  await choose(page, "Hint");
  const [number] = (await hint(page).locator("mark").textContent()).match(/\d+/);
  expect(await corner(number - 1)).toBe(`"${number}"`);
  await expect(set.card(page, number - 1)).toHaveCSS("outline-style", "dashed");
});

test("Sudoku's review draws the move that it describes, and never calls a filled cell empty", async ({ page }) => {
  await open(page, sudoku.LINK);
  await choose(page, "Notes", "Notes");
  await sudoku.enter(page, 2, 2);
  await sudoku.enter(page, 2, 4);
  await sudoku.win(page);
  await choose(page, "Review");
  await expect(page.locator(".message")).toHaveText("Mistake: 2 in R1C3, where 4 belongs.");
  await expect(page.locator(".own-move.mistake")).toHaveAccessibleName(/^Row 1, column 3, 2, wrong/);
  await choose(page, "Next", "Easiest step");
  await expect(hint(page)).toContainText("Easiest step: A wrong digit");
  await expect(page.locator(".own-move")).toHaveCount(0);
});

test("Set's review keeps a miss on show beside the easiest step, and gives a hint its due", async ({ page }) => {
  await open(page, "set/hard");
  await set.pick(page, set.trios(await set.names(page)).find(({ flaws }) => flaws.length).trio);
  await choose(page, "Hint", "Apply", "Menu", "Review", "Easiest step");
  await expect(page.locator(".missed")).toHaveCount(3);
  await expect(page.locator(".hinted")).toHaveCount(3);
  await choose(page, "Next");
  await expect(page.locator(".message")).toHaveText(/^After a hint: cards \d+, \d+ and \d+ are a set\.$/);
});

test("Digit Fidget's review calls a wrong rule-out a mistake, in words for eyes, and practice shows no figures", async ({ page }) => {
  await open(page, "fidget/easy");
  const [needed] = fidget.solve(await fidget.read(page));
  await fidget.tile(page, needed).click({ button: "right" });
  await fidget.win(page);
  await choose(page, "Review");
  await expect(page.locator(".message")).toHaveText(/^Mistake: ruled out the \d in row \d, column \d\.$/);
  await expect(fidget.tile(page, needed)).toHaveClass(/out own-move mistake/);
  await choose(page, "Next", "Next", "Try from here");
  await fidget.win(page);
  await expect(winDialog(page)).toContainText("not counted");
  await expect(winDialog(page).locator("dd")).toHaveCount(0);
});
