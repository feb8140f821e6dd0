import { defineConfig, type Project } from '@playwright/test';

const chromium: Project['use'] = {
  // Only the tests of working offline want the whole site fetched into a cache.
  serviceWorkers: 'block',
  contextOptions: { reducedMotion: 'reduce' },
  viewport: { width: 1440, height: 900 },
  launchOptions: { executablePath: process.env.CHROMIUM || undefined },
};

export default defineConfig({
  outputDir: 'build/test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 3, // for two cores, since a browser test often waits for a frame
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'package', testDir: 'tests/package' },
    { name: 'chromium', testDir: 'tests/browser', use: chromium },
    { name: 'hosts', testDir: 'tests/hosts', testIgnore: '**/node_modules/**', use: chromium },
    { name: 'firefox', testDir: 'tests/smoke', testMatch: 'firefox.spec.ts' },
    { name: 'webkit', testDir: 'tests/smoke', testMatch: 'webkit.spec.ts' },
  ],
});
