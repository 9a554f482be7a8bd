name: quiet
runtime: yaml
resources:
  web:
    type: hcloud:Server
    properties:
      # pulumi-migrate: ignore[retired-server-type]
      serverType: cx11
      image: debian-13 # pulumi-migrate: ignore[retired-image] want "finds nothing here"
