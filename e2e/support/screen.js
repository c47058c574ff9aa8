/** Gives one user's window exactly this much of the page: by default, a small laptop's screen. */
export async function onScreen(user, width = 1366, height = 768) {
  await user.page.evaluate((name) => sandbox.show(name), user.name);
  await user.page.setViewportSize({ width, height });
  await user.page.locator(`iframe[name="${user.name}"]`).evaluate((frame, size) => {
    const css = `position: fixed; inset: 0; z-index: 1000; scale: 1; zoom: 1; transform: none; ${size}`;
    const style = Object.assign(document.createElement("style"), {
      textContent: `iframe[name="${frame.name}"] { ${css.replaceAll(";", " !important;")} }`,
    });
    document.head.append(style);
  }, `width: ${width}px; height: ${height}px;`);
  await user.frame.waitForFunction((width) => innerWidth === width, width);
}

export const switchTheme = (user) =>
  user.run(() => ["theme-light", "theme-dark"].forEach((name) => document.body.classList.toggle(name)));

/** Saves a picture of the page in each theme, in e2e/screenshots. */
export async function inBothThemes(user, name) {
  for (let turn = 0; turn < 2; turn++) {
    const theme = await user.run(() => (document.body.classList.contains("theme-dark") ? "dark" : "light"));
    await user.page.screenshot({ path: `e2e/screenshots/${name}-${theme}.png` });
    await switchTheme(user);
  }
}

/** How many of these elements can be seen whole, with no scrolling. */
export const countInSight = (locator) =>
  locator.evaluateAll(
    (elements) =>
      elements.filter((element) => {
        const { left, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 8, y)));
      }).length,
  );
