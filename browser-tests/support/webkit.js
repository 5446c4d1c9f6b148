import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { locate } from "./browsers.js";

/** Safari's engine, as WebKitGTK's own browser. That needs a screen, so it gets a virtual one. */
export class WebKit {
  #home = mkdtempSync(join(tmpdir(), "damson-"));
  #screen;
  #service;
  #driver;

  async start() {
    const path = locate("WEBKIT_DRIVER", ["WebKitWebDriver"]);
    const env = { PATH: process.env.PATH, HOME: this.#home, DISPLAY: await this.#openScreen() };
    // Without a graphics card, compositing only costs time.
    env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
    const service = new DriverService.Builder(path).setLoopback(true).setEnvironment(env);
    const port = await findFreePort();
    this.#service = service
      .setPort(port)
      .addArguments(`--port=${port}`, "--host=127.0.0.1")
      .build();
    const builder = new Builder().disableEnvironmentOverrides().forBrowser("MiniBrowser");
    this.#driver = await builder.usingServer(await this.#service.start()).build();
    await this.#driver.manage().window().setRect({ width: 1280, height: 900 });
  }

  async goto(url) {
    await this.#driver.get(url);
    await this.evaluate(noteFaults);
  }

  reload() {
    return this.#driver.navigate().refresh();
  }

  evaluate(script, ...args) {
    return this.#driver.executeScript(script, ...args);
  }

  clickAt({ x, y }) {
    return this.#driver.actions().move({ x, y, duration: 0 }).click().perform();
  }

  /** The script errors since the page was opened. */
  faults() {
    return this.evaluate(() => window.faults ?? []);
  }

  async close() {
    await this.#driver?.quit();
    await this.#service?.kill();
    if (this.#screen?.kill()) await once(this.#screen, "exit");
    rmSync(this.#home, { recursive: true, force: true });
  }

  async #openScreen() {
    const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"];
    this.#screen = spawn(locate("XVFB", ["Xvfb"]), options, {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [number] = await once(this.#screen.stdout, "data");
    return `:${String(number).trim()}`;
  }
}

/** Runs in the page. */
function noteFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}
