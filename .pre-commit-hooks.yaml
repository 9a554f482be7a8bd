- id: pulumi-migrate
  name: pulumi-migrate check
  description: Report outdated code in Pulumi programs
  entry: pulumi-migrate check --force-exclude
  language: golang
  files: &files |-
    (?x)
    \.(py|[cm]?[jt]s|[jt]sx|go|java|kt|cs|ya?ml|json)$
    # A manifest or a lock file stands for the projects that draw on it.
    | \.(txt|in|pip|lock|toml|gradle|gradle\.kts|[cfv][sb]proj|props|targets)$
    | (^|/)(Pipfile|setup\.cfg|go\.mod|go\.work|pom\.xml|gradle\.properties)$
  require_serial: true
- id: pulumi-migrate-fix
  name: pulumi-migrate fix
  description: Apply the fixes that leave pulumi preview the same, and report the rest
  entry: pulumi-migrate fix --safe --force-exclude
  language: golang
  files: *files
  require_serial: true
- id: pulumi-migrate-system
  name: pulumi-migrate check
  description: Report outdated code, with a pulumi-migrate that is already installed
  entry: pulumi-migrate check --force-exclude
  language: system
  files: *files
  require_serial: true
