name: pulumi-migrate
description: Find outdated code in Pulumi programs
inputs:
  paths:
    description: What to check, separated by spaces or lines
    default: .
  args:
    description: More flags for `pulumi-migrate check`, separated by spaces or lines
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Build pulumi-migrate
      shell: bash
      run: go -C "$GITHUB_ACTION_PATH" build -o "$RUNNER_TEMP/pulumi-migrate" ./cmd/pulumi-migrate
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
      run: |
        # Split at every kind of blank, and expand no pattern.
        IFS=$' \t\r\n' read -r -d '' -a flags < <(printf 'check --format github %s\0' "$ARGS")
        IFS=$' \t\r\n' read -r -d '' -a paths < <(printf -- '-- %s\0' "$PATHS")
        # The job's summary. The later of two flags counts. Errors and the exit code are left to the run below.
        "$RUNNER_TEMP/pulumi-migrate" "${flags[@]}" --format markdown --output= "${paths[@]}" >>"$GITHUB_STEP_SUMMARY" 2>/dev/null || true
        "$RUNNER_TEMP/pulumi-migrate" "${flags[@]}" "${paths[@]}"
