# Reviews each pull request with codereach. Copy it to .github/workflows/review.yml, and set the repository variable
# CODEREACH_SOURCE to where codereach comes from: a git URL pinned to a commit (git+https://HOST/PATH.git#COMMIT), or the
# URL of a tarball from `npm pack`. docs/review.md explains the report.
name: Review

on: pull_request

permissions:
  # The upload of SARIF reads the workflow's run, which takes this in a private repository.
  actions: read
  contents: read
  pull-requests: write
  security-events: write

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      HEAD: ${{ github.event.pull_request.head.sha }}
      # The token of a pull request from a fork or from Dependabot cannot write.
      CAN_WRITE: ${{ github.event.pull_request.head.repo.full_name == github.repository && github.actor != 'dependabot[bot]' }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          # The merge base must be in the clone.
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-node@v6
        with:
          node-version: 22
          # Otherwise the pull request's package.json could switch a cache on.
          package-manager-cache: false

      # Outside the checkout, so that nothing of the pull request, not even its .npmrc, takes part.
      - name: Install codereach
        working-directory: ${{ runner.temp }}
        env:
          SOURCE: ${{ vars.CODEREACH_SOURCE }}
        run: |
          npm install --prefix tool -- "${SOURCE:?Set the repository variable CODEREACH_SOURCE.}"
          echo "$PWD/tool/node_modules/.bin" >> "$GITHUB_PATH"

      - name: Write the reports
        run: |
          codereach review --base "$BASE" --head "$HEAD" --format markdown >> "$GITHUB_STEP_SUMMARY"
          codereach review --base "$BASE" --head "$HEAD" --format html --output "$RUNNER_TEMP/review.html"
          codereach review --base "$BASE" --head "$HEAD" --format sarif --output "$RUNNER_TEMP/review.sarif"

      - uses: actions/upload-artifact@v6
        with:
          name: review
          path: ${{ runner.temp }}/review.html

      # Needs code scanning, which a private repository may not have.
      - uses: github/codeql-action/upload-sarif@v4
        if: env.CAN_WRITE == 'true'
        continue-on-error: true
        with:
          sarif_file: ${{ runner.temp }}/review.sarif
          category: codereach

      - name: Comment
        if: env.CAN_WRITE == 'true'
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: codereach review --base "$BASE" --head "$HEAD" --post > /dev/null

      - name: Fail on broken code
        run: codereach review --base "$BASE" --head "$HEAD" --fail-on broken
