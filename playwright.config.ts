import { defineConfig } from '@playwright/test';

const executablePath = process.env.CHROMIUM || undefined;

export default defineConfig({
  outputDir: 'build/test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'package', testDir: 'tests/package' },
    {
      name: 'chromium',
      testDir: 'tests/browser',
      // Only the tests of working offline want the whole site fetched into a cache.
      use: {
        serviceWorkers: 'block',
        contextOptions: { reducedMotion: 'reduce' },
        viewport: { width: 1440, height: 900 },
        launchOptions: { executablePath },
      },
    },
    { name: 'firefox', testDir: 'tests/firefox' },
  ],
});
