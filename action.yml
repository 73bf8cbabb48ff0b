name: pytest-genplan
description: Test generalized plans against their expected results, and report what changed.

inputs:
  step:
    description: "`test` stores a report; `report` merges the stored ones; `both` does one, then the other."
    default: both
  domain:
    description: A domain's name, its folder, or a folder of domains.
    default: ./domains
  shard:
    description: The I-th of N parts, as I/N.
    default: 1/1
  args:
    description: More arguments for pytest, separated by white space.
    default: ""
  python-version:
    description: The Python that runs the programs.
    default: "3.11"
  packages:
    description: More arguments for `pip install`, such as pytest-xdist or up-fast-downward.
    default: ""

runs:
  using: composite
  steps:
    - name: Refuse an unknown step
      if: ${{ inputs.step != 'test' && inputs.step != 'report' && inputs.step != 'both' }}
      shell: bash
      run: |
        echo "::error title=pytest-genplan::The input step must be test, report or both."
        exit 2

    - uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}

    - id: install
      name: Install pytest-genplan
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
      run: |
        read -r -a packages <<< "${PACKAGES//$'\n'/ }"
        python -m pip install --quiet "$GITHUB_ACTION_PATH" "${packages[@]}"

    - id: test
      name: Test the programs
      if: ${{ inputs.step != 'report' }}
      shell: bash
      env:
        DOMAIN: ${{ inputs.domain }}
        SHARD: ${{ inputs.shard }}
        ARGS: ${{ inputs.args }}
      run: |
        read -r -a args <<< "${ARGS//$'\n'/ }"
        part="$(basename -- "$DOMAIN")-${SHARD/\//of}-$(cksum <<< "$DOMAIN $ARGS" | cut -d ' ' -f 1)"
        name="genplan-report-${part//[^A-Za-z0-9_-]/_}"
        echo "name=$name" >> "$GITHUB_OUTPUT"
        report="$RUNNER_TEMP/genplan/$name.json"
        mkdir -p "$RUNNER_TEMP/genplan"
        # If the run dies, the empty file keeps the summary from passing for whole.
        : > "$report"
        python -m pytest --genplan-domain="$DOMAIN" --genplan-shard="$SHARD" \
          --genplan-json="$report" "${args[@]}"

    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && inputs.step == 'test' && steps.test.outputs.name != '' }}
      with:
        name: ${{ steps.test.outputs.name }}
        path: ${{ runner.temp }}/genplan/${{ steps.test.outputs.name }}.json
        overwrite: true

    - uses: actions/download-artifact@v7
      if: ${{ inputs.step == 'report' }}
      with:
        pattern: genplan-report-*
        path: ${{ runner.temp }}/genplan
        merge-multiple: true

    - id: report
      name: Write the summary and the annotations
      if: ${{ !cancelled() && (inputs.step == 'report' || inputs.step == 'both') }}
      shell: bash
      env:
        OWN: ${{ steps.test.outputs.name }}
      run: |
        reports=("$RUNNER_TEMP/genplan/$OWN"*.json)
        genplan report "${reports[@]}" --format github --html "$RUNNER_TEMP/genplan.html"
        genplan report "${reports[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY"

    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && steps.report.outcome == 'success' }}
      with:
        name: genplan-page
        path: ${{ runner.temp }}/genplan.html
        overwrite: true
