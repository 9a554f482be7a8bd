name: labels
runtime: yaml
variables:
  settings:
    size: 3
resources:
  web:
    type: hcloud:Firewall
    properties:
      labels:
        shard: 1 # want "safe"
        role: web
  logs:
    type: aws:s3:Bucket
    properties:
      tags: {public: false} # want "update"
