name: keys
runtime: yaml
resources:
  web:
    type: hcloud:Server
    properties:
      serverType: cx23
      sshKey: [ops] # want "did you mean .sshKeys"
