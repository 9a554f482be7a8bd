- id: pulumi-migrate
  name: pulumi-migrate check
  description: Report outdated code in Pulumi programs
  entry: pulumi-migrate check --force-exclude
  language: golang
  files: &files '\.(py|[cm]?[jt]s|[jt]sx|go|java|kt|cs|ya?ml|json)$'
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
