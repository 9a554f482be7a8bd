name: images
runtime: yaml
resources:
  gone:
    type: hcloud:Server
    properties:
      image: debian-10 # want "2024-06-30"
  ignored:
    type: hcloud:Server
    properties:
      image: debian-10
    options:
      ignoreChanges: [image]
