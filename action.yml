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
  max-cost-increase:
    description: Fail if a task's cost rises by more than this many percent.
    default: ""
  args:
    description: More arguments for pytest, separated by white space.
    default: ""
  python-version:
    description: The Python that runs the programs.
    default: "3.11"
  packages:
    description: More arguments for `pip install`, such as pytest-xdist or up-fast-downward.
    default: ""
  expect:
    description: The domains that the reports must hold, as a JSON list or separated by white space.
    default: ""
  label:
    description: Tells apart jobs that test the same on the same system, Python and packages.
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

    - id: part
      name: Name the report
      if: ${{ inputs.step != 'report' }}
      shell: bash
      env:
        DOMAIN: ${{ inputs.domain }}
        SHARD: ${{ inputs.shard }}
        ARGS: ${{ inputs.args }}
        VERSION: ${{ inputs.python-version }}
        PACKAGES: ${{ inputs.packages }}
        LABEL: ${{ inputs.label }}
        JOB_INDEX: ${{ strategy.job-index }}
      run: |
        checksum() { cksum <<< "$1" | cut -d ' ' -f 1; }
        setup="${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-python$VERSION${LABEL:+-$LABEL}"
        setup+="${PACKAGES:+-$(checksum "$PACKAGES")}"
        part="$(basename -- "$DOMAIN")-${SHARD/\//of}-$(checksum "$DOMAIN $ARGS")"
        name="${setup//[^A-Za-z0-9._-]/_}@${part//[^A-Za-z0-9_-]/_}"
        echo "report=genplan-report-$name" >> "$GITHUB_OUTPUT"
        echo "page=genplan-page-$GITHUB_JOB$JOB_INDEX-$name" >> "$GITHUB_OUTPUT"
        # If the set-up or the run dies, the empty file keeps the summary from passing for whole.
        mkdir -p "$RUNNER_TEMP/genplan"
        : > "$RUNNER_TEMP/genplan/genplan-report-$name.json"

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
        INCREASE: ${{ inputs.max-cost-increase }}
        REPORT: ${{ steps.part.outputs.report }}
      run: |
        read -r -a args <<< "${ARGS//$'\n'/ }"
        if [ -n "$INCREASE" ]; then args+=("--genplan-max-cost-increase=$INCREASE"); fi
        python -m pytest --genplan-domain="$DOMAIN" --genplan-shard="$SHARD" \
          --genplan-json="$RUNNER_TEMP/genplan/$REPORT.json" "${args[@]}"

    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && inputs.step == 'test' && steps.part.outputs.report != '' }}
      with:
        name: ${{ steps.part.outputs.report }}
        path: ${{ runner.temp }}/genplan/${{ steps.part.outputs.report }}.json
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
        OWN: ${{ steps.part.outputs.report }}
        DOMAIN: ${{ inputs.domain }}
        EXPECT: ${{ inputs.expect }}
        JOBS: ${{ strategy.job-total }}
      run: |
        cat > "$RUNNER_TEMP/genplan-missing.py" << 'END'
        import json, os, pathlib, sys
        from pytest_genplan.wording import one_line

        report, setup = sys.argv[1:]
        expect = os.environ["EXPECT"].strip()
        wanted = json.loads(expect) if expect.startswith("[") else expect.split()
        if not expect and not os.environ["OWN"]:
            wanted = [file.parent for file in pathlib.Path(os.environ["DOMAIN"]).glob("*/domain.pddl")]
        held = {entry["domain"] for entry in json.loads(pathlib.Path(report).read_bytes())["programs"]}
        if missing := sorted({pathlib.Path(str(name)).name for name in wanted} - held):
            text = one_line(f"No report{setup and ' from '}{setup} holds {', '.join(missing)}.", 2000)
            print(f"::{'error' if expect else 'warning'} title=Missing domain::{text.replace('%', '%25')}")
            with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8") as summary:
                print(f"\n```text\n{text}\n```", file=summary)
            sys.exit(bool(expect))
        END

        pages="$(mktemp -d "$RUNNER_TEMP/genplan-pages.XXXXXX")"
        upload="$pages/genplan.html" status=0
        summarize() {
          local setup="$1" merged="$RUNNER_TEMP/genplan-merged.json"
          shift
          genplan report "$@" --format github --html "$pages/${setup:-genplan}.html" --json "$merged" &&
            echo "page=$upload" >> "$GITHUB_OUTPUT" &&
            genplan report "$@" --format markdown >> "$GITHUB_STEP_SUMMARY" &&
            python "$RUNNER_TEMP/genplan-missing.py" "$merged" "$setup" || status=1
        }

        reports=("$RUNNER_TEMP/genplan/$OWN"*.json)
        setups=()
        while read -r setup; do setups+=("$setup"); done < <(
          printf '%s\n' "${reports[@]##*/}" | sed -n 's/^genplan-report-\(.*\)@.*/\1/p' | sort -u
        )
        # Several set-ups may share out one run. If they make no whole, each is a run of its own.
        if [ "${#setups[@]}" -lt 2 ] || genplan report "${reports[@]}" > /dev/null 2>&1; then
          summarize "" "${reports[@]}"
        else
          upload="$pages"
          for file in "${reports[@]}"; do
            if [[ "${file##*/}" != *@* ]]; then
              echo "::error title=pytest-genplan::${file##*/} belongs to none of the set-ups."
              status=1
            fi
          done
          for setup in "${setups[@]}"; do
            printf '\n## %s\n\n' "$setup" >> "$GITHUB_STEP_SUMMARY"
            summarize "$setup" "$RUNNER_TEMP/genplan/genplan-report-$setup@"*.json
          done
        fi
        if [ "${JOBS:-1}" -le 1 ] || [ -z "$OWN" ]; then echo "alone=true" >> "$GITHUB_OUTPUT"; fi
        exit "$status"

    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && steps.report.outputs.page != '' && inputs.step == 'both' }}
      with:
        name: ${{ steps.part.outputs.page }}
        path: ${{ steps.report.outputs.page }}
        overwrite: true

    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && steps.report.outputs.page != '' && steps.report.outputs.alone == 'true' }}
      with:
        name: genplan-page
        path: ${{ steps.report.outputs.page }}
        overwrite: true
