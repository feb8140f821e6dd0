// Safari's engine, as the system's WebKitGTK, through WebDriver.
import { Capabilities, Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { webkitDriverPath } from '../../scripts/test-programs';
import { smokeTest, test } from './smoke';

test.skip(process.platform !== 'linux', 'WebKitGTK is for Linux.');

test('in WebKit the playground trains, takes a click, draws, and works offline', async ({ desktop }) => {
  const port = await findFreePort('127.0.0.1');
  const options = { hostname: '127.0.0.1', port, args: [`--port=${port}`, '--host=127.0.0.1'], env: desktop };
  const service = new DriverService(await webkitDriverPath(), options);
  const executor = new Executor(new HttpClient(await service.start()));
  const webkit = WebDriver.createSession(executor, new Capabilities(), () => service.kill());
  try {
    await webkit.manage().window().setRect({ width: 1200, height: 800 });
    await smokeTest({
      open: (address) => webkit.get(address),
      evaluate: (expression) => webkit.executeScript(`return ${expression}`),
      pressEnd: () => webkit.actions().sendKeys(Key.END).perform(),
      click: (x, y) => webkit.actions().move({ x, y, duration: 0 }).click().perform(),
      screenshot: () => webkit.takeScreenshot(),
    });
  } finally {
    await webkit.quit();
  }
});
