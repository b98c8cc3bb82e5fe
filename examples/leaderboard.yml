# Verifies the submissions in a pull request, and publishes the leaderboard with GitHub Pages.
# Copy this file to .github/workflows/ in a repository that has a folder `submissions`, set
# BENEDECT below, and choose "GitHub Actions" as the source under Settings > Pages.
name: Leaderboard

on:
  # Never pull_request_target, which would run with this repository's secrets.
  pull_request:
    paths: ["submissions/**"]
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

env:
  # What pip installs. Pin a commit, so that the scores change only when you decide.
  BENEDECT: git+https://github.com/OWNER/benedect@COMMIT
  # Where the site tells visitors to hand in their files. A README.md in that folder can ask for a
  # pull request. A mailto: address will do too.
  SUBMIT_TO: ${{ github.server_url }}/${{ github.repository }}/tree/main/submissions

jobs:
  verify:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Before the checkout, so that no file of the pull request can be run as code.
      - run: pip install "$BENEDECT"
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Verify the new submissions
        shell: bash
        run: |
          # HEAD is the pull request merged into its base, which is the first parent.
          git diff --name-status --no-renames -z HEAD^1 HEAD |
            while IFS= read -r -d '' change && IFS= read -r -d '' file; do
              if [[ $change != A || -L $file || ! $file =~ ^submissions/[[:alnum:]._@-]+\.json(\.gz)?$ ]]; then
                printf 'Refused %q: a submission may only add plain files named submissions/NAME.json or .json.gz.\n' "$file"
                exit 1
              fi
              benedect verify "$file" </dev/null
            done

  build:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$BENEDECT"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: benedect leaderboard submissions --out "$RUNNER_TEMP/site" --submit-to "$SUBMIT_TO"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  # The only job that may write, and it opens no submission.
  publish:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
