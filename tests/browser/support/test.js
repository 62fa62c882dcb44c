// What every browser test starts with: the release build, served from a sub-folder by a plain server.

import { test as base, expect } from "@playwright/test";
import { DIST, serve } from "../../../scripts/static-server.js";

export { expect };

export const test = base.extend({
  serverOptions: [{}, { option: true }],
  site: async ({ serverOptions }, use) => {
    const site = await serve(DIST, serverOptions);
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  // Any console error, panic, or request to another host fails the test, in whichever tab it happens.
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(site.url)) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

const drawn = (page) => expect(page.locator("#app h1")).toBeVisible();

/** Loads the app afresh at `path`. */
export async function open(page, path) {
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(/^http/.test(path) ? path : `./#/${path}`);
  await drawn(page);
}

export async function reload(page) {
  await page.reload();
  await drawn(page);
}

/** Changes the address, as a link does, without loading the app again. */
export const go = (page, path) =>
  page.evaluate(async (hash) => {
    const before = location.href;
    location.hash = hash;
    if (location.href !== before) await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    await new Promise((done) => setTimeout(() => requestAnimationFrame(done)));
  }, `#/${path}`);

/** Reads every match of `locator`, once there is one: a click on a link returns before its page is drawn. */
export async function readAll(locator, read) {
  await locator.first().waitFor({ state: "attached" });
  return locator.evaluateAll(read);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const status = (page) => page.getByRole("status");
export const winDialog = (page) => page.getByRole("dialog", { name: "You Win!" });
export const fact = (scope, label) => scope.locator(`dt:text-is("${label}") + dd`);

/** Taps on a phone, and clicks elsewhere. */
export const press = (locator) => (test.info().project.use.hasTouch ? locator.tap() : locator.click());

export async function choose(page, ...names) {
  for (const name of names) await press(button(page, name));
}

/** Chooses an option on the settings page. */
export async function prefer(page, option) {
  await open(page, "settings");
  await page.getByRole("radio", { name: option, exact: true }).check();
}

/** The timer, in seconds. */
export async function seconds(page) {
  const parts = (await page.getByRole("timer").textContent()).split(":");
  return parts.reduce((total, part) => total * 60 + Number(part), 0);
}

/** Headless pages are always in view, so this stands in for a locked screen or another tab. */
export const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isHidden ? "hidden" : "visible");

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** A seeded source of whole numbers below a limit. */
export function seeded(seed) {
  return (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
}

/** The app deals from the browser's entropy. This makes it deal the same puzzles on every run. */
export const seedDeals = (page) =>
  page.addInitScript(() => {
    if (location.protocol === "about:") return;
    let seed = 1 + localStorage.length;
    crypto.getRandomValues = (bytes) => bytes.forEach((_, index) => (bytes[index] = seed = (seed * 48271) % 2147483647));
  });
