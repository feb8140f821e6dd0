import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Runs every rule, within the page itself. Describing each element that passes would take longer than the rules do. */
export const axe = (page: Page, options: { iframes?: boolean } = {}): AxeBuilder =>
  new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'], ...options });
