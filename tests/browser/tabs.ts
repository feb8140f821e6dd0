// Several tabs of one browser, and what a user does with their work in them.
import { deflateSync } from 'node:zlib';
import type { BrowserContext, Locator } from '@playwright/test';
import { expect, Playground } from './playground';

export const OWN = 'width,height,label\n0,0,no\n1,0,no\n3,3,yes\n4,3,yes\n5,5,yes\n';
export const WIDER = 'a,b,c,label\n0,0,0,no\n1,0,1,no\n3,3,3,yes\n4,3,5,yes\n';

export const linkTo = (site: string, scene: object): string =>
  `${site}#scene=${deflateSync(JSON.stringify({ format: 'novikoff-scene', version: 1, ...scene })).toString('base64url')}`;

export class Tab extends Playground {
  static async open(context: BrowserContext, address: string): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(address);
    await tab.ready();
    return tab;
  }

  /** As the browser's own Duplicate: the address, the history's state and the session storage are copied. */
  async duplicate(): Promise<Tab> {
    const memory = await this.page.evaluate(() => ({ state: history.state, session: { ...sessionStorage } }));
    const copy = new Tab(await this.page.context().newPage());
    await copy.page.addInitScript(({ state, session }) => {
      if (history.state) return;
      history.replaceState(state, '');
      Object.assign(sessionStorage, session);
    }, memory);
    await copy.page.goto(this.page.url());
    await copy.ready();
    return copy;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Does something that loads the page afresh. */
  async navigate(action: () => Promise<unknown>): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), action()]);
    await this.ready();
  }

  follow(link: string): Promise<void> {
    return this.navigate(() => this.page.evaluate((address) => location.assign(address), link));
  }

  async importFile(name: string, contents: string): Promise<void> {
    await this.pick(name, contents);
    await this.accept();
    expect(await this.source()).toBe(name);
  }

  async source(): Promise<string | undefined> {
    return (await this.call('getScene')).names?.source;
  }

  /** Opens the list of recent work, and gives its rows. */
  async recent(): Promise<Locator> {
    await this.choose('file', 'recent');
    const rows = this.page.getByRole('dialog').getByRole('listitem');
    await rows.first().waitFor();
    return rows;
  }

  async recentNames(): Promise<string[]> {
    const names = await (await this.recent()).locator('.summary').allTextContents();
    await this.press('Escape');
    return names;
  }

  async reopen(name: string): Promise<void> {
    await (await this.recent()).filter({ hasText: name }).getByRole('button', { name: 'Open' }).click();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }
}
