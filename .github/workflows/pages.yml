# Builds the site and publishes it. In the repository's settings, under Pages, the source must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The toolchain and the compiler's cache. The runner's own conda installs the toolchain when it is not here.
      - uses: actions/cache@v4
        with:
          path: ~/.cache/novikoff
          key: build-${{ hashFiles('scripts/toolchain.ts') }}-${{ hashFiles('src/**') }}
          restore-keys: build-${{ hashFiles('scripts/toolchain.ts') }}-
      - run: CONDA_EXE="$CONDA/bin/conda" npm run build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
