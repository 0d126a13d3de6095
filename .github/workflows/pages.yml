name: Pages

# Started by hand, since it needs Pages to be switched on for the repository.
on: workflow_dispatch

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    name: Build and test the playground
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git python3
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./check web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/playground/dist

  publish:
    name: Publish it
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
