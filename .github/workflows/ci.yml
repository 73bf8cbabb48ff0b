name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: scripts/lint
      - run: scripts/test
        if: ${{ !cancelled() }}

  list:
    name: List the domains
    runs-on: ubuntu-latest
    outputs:
      domains: ${{ steps.find.outputs.domains }}
    steps:
      - uses: actions/checkout@v6
      - id: find
        shell: python3 {0}
        run: |
          import json, os, pathlib
          names = sorted(path.parent.name for path in pathlib.Path("domains").glob("*/domain.pddl"))
          with open(os.environ["GITHUB_OUTPUT"], "a") as output:
              print(f"domains={json.dumps(names)}", file=output)

  domain:
    name: ${{ matrix.domain }}
    needs: list
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        domain: ${{ fromJSON(needs.list.outputs.domains) }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test the domain's programs
        env:
          DOMAIN: ${{ matrix.domain }}
        run: |
          # If the run dies, the empty file keeps the summary from passing for whole.
          touch "$RUNNER_TEMP/$DOMAIN.json"
          scripts/run --genplan-domain="$DOMAIN" --genplan-seed=0 --genplan-cov \
            --genplan-json="$RUNNER_TEMP/$DOMAIN.json"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: genplan-report-${{ matrix.domain }}
          path: ${{ runner.temp }}/${{ matrix.domain }}.json
          overwrite: true

  summary:
    name: Summary
    needs: [list, domain]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          step: report
          expect: ${{ needs.list.outputs.domains }}
