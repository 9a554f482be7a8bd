name: spot
runtime: yaml
resources:
  shared:
    type: spotinst:aws:Ocean
    properties: {spotPercentage: 80}
  gpu:
    type: spotinst:aws:OceanLaunchSpec
    properties:
      oceanId: ${shared.id}
      strategies:
        - spotPercentage: 0 # want "both"
