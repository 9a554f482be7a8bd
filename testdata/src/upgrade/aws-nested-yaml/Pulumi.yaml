name: shop
runtime: yaml
variables:
  cores: 2
  own:
    cpuCoreCount: 2
resources:
  both:
    type: aws:ec2:Instance
    properties:
      cpuCoreCount: 2 # licensed by the core
      ami: ami-1
      cpuThreadsPerCore: 1
  variable:
    type: aws:ec2:Instance
    properties:
      cpuCoreCount: ${cores}
  inline:
    type: aws:ec2:Instance
    properties: {ami: ami-1, cpuCoreCount: 2}
  done:
    type: aws:ec2:Instance
    properties:
      cpuOptions:
        coreCount: 2
