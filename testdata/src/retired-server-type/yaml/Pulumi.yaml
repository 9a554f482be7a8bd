name: shop
runtime: yaml
description: Runs on cx11
config:
  size:
    type: string
    default: cx21 # want "update"
variables:
  small: cx11 # want "update"
  unused: cx11
  lookup:
    fn::invoke:
      function: hcloud:getServerType
      arguments:
        name: cx31 # want "update"
resources:
  short:
    type: hcloud:Server
    properties: &base
      serverType: ${small}
      labels: {was: cx11}
  long:
    type: hcloud:index/server:Server
    properties:
      <<: *base
      serverType: ${size}
  us:
    type: hcloud:index:Server
    properties: {serverType: cpx11, location: ash}
  wrapped:
    type: cluster:Pool
    properties:
      workers: [cx11] # want "looks like.*unsafe"
