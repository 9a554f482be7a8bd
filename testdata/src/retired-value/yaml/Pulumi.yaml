name: shop
runtime: yaml
config:
  runtime:
    type: string
    default: nodejs12.x # want "error: Lambda"
variables:
  family: debian-10
  image:
    fn::invoke:
      function: aws:ec2:getAmi
      arguments:
        owners: [amazon]
        filters:
          - name: name
            values: ["amzn2-ami-hvm-*"] # want "warning: .*Amazon Linux 2"
      return: id
resources:
  function:
    type: aws:lambda/function:Function
    properties:
      runtime: ${runtime}
  cluster:
    type: eks:Cluster
    properties:
      version: 1.30 # want "error: EKS version 1.30 "
  native:
    type: aws-native:rds:DbCluster
    properties:
      engine: aurora-postgresql
      engineVersion: 13.10 # want "error: .*13.10 was withdrawn"
  dated:
    type: azure-native:containerservice/v20230301:ManagedCluster
    properties:
      kubernetesVersion: 1.27.9 # want "error: AKS"
  disk:
    type: gcp:compute:Disk
    properties:
      image: debian-cloud/${family} # want "error: image family debian-cloud/debian-10"
