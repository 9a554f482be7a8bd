name: p
runtime: yaml
resources:
  job:
    type: kubernetes:yaml/v2:ConfigFile
    properties:
      file: ${pulumi.cwd}/job.yaml
  inline:
    type: kubernetes:yaml/v2:ConfigGroup
    properties:
      yaml: |
        kind: Ingress
        apiVersion: extensions/v1beta1 # want "Ingress"
