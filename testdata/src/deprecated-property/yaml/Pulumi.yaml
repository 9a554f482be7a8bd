name: places
runtime: yaml
resources:
  literal:
    type: hcloud:Server
    properties:
      datacenter: fsn1-dc14 # want "safe"
  equal:
    type: hcloud:Server
    properties:
      datacenter: nbg1-dc3 # want "safe"
      location: nbg1
