# What the guide to a major version says that a diff of two catalogs cannot. A test checks each
# row against both catalogs.
#
#   next        the first deployment, where the guide prescribes it
#   companions  packages that are built on the provider, and their first major version on the new one
#   modules     where a module's types went; the guide says that the move replaces nothing
#   types       likewise for single types
#   constants   TypeScript's own names that are gone; * is a member of the enum
#   properties  renames (`use`, with `values` if they change), and notes on what was removed
#   defaults    inputs that mean something else when they are left out

- provider: aws
  major: 7
  source: pulumi-aws, docs/version-7-upgrade.md
  next: pulumi up --refresh --run-program
  companions: {awsx: 3, eks: 4}
  constants:
    ARN: string  # not in the guide; found with tsc
    "*Region": Region
    applicationloadbalancing/*LoadBalancer: LoadBalancerType
    ec2/*Protocol: ProtocolType
    ec2/*Strategy: PlacementStrategy
    ec2/InstancePlatforms.*Platform: InstancePlatform
    ec2/InstanceTypes.*: InstanceType
    ec2/Tenancies.*Tenancy: Tenancy
    iam/ManagedPolicies.*: ManagedPolicy
    lambda/*Runtime: Runtime
    rds/InstanceTypes.*: InstanceType
    rds/StorageTypes.*: StorageType
    route53/RecordTypes.*: RecordType
    s3/*Acl: CannedAcl
    ssm/*Parameter: ParameterType
  properties:
    - {of: [batch/ComputeEnvironment, batch/getComputeEnvironment], name: computeEnvironmentName, use: name}
    - {of: [batch/ComputeEnvironment], name: computeEnvironmentNamePrefix, use: namePrefix}
    - {of: [rds/Instance], name: name, use: dbName}
    - {of: [directconnect/GatewayAssociation], name: vpnGatewayId, use: associatedGatewayId}
    - {of: [ec2/Eip], name: vpc, use: domain, values: {"true": vpc}}
    - {of: [apigateway/Deployment], name: stageName, note: "Declare an aws.apigateway.Stage, and import the live stage into it."}
    - {of: [apigateway/Deployment], name: stageDescription, note: "Set it on an aws.apigateway.Stage."}
    - {of: [apigateway/Deployment], name: invokeUrl, note: "Read it from an aws.apigateway.Stage."}
    - {of: [apigateway/Deployment], name: executionArn, note: "Read it from an aws.apigateway.Stage."}
    - {of: [batch/JobQueue], name: computeEnvironments, note: "Use computeEnvironmentOrders."}
    - {of: [ec2/FlowLog], name: logGroupName, note: "Use logDestination, with the log group's ARN."}
    - {of: [ec2/Instance], name: cpuCoreCount, note: "Use cpuOptions.coreCount."}
    - {of: [ec2/Instance], name: cpuThreadsPerCore, note: "Use cpuOptions.threadsPerCore."}
    - {of: [eks/Addon], name: resolveConflicts, note: "Use resolveConflictsOnCreate and resolveConflictsOnUpdate."}
    - {of: [eks/Cluster], name: certificateAuthorities, note: "Read certificateAuthority."}
    - {of: [redshift/Cluster], name: logging, note: "Declare an aws.redshift.Logging."}
    - {of: [redshift/Cluster], name: snapshotCopy, note: "Declare an aws.redshift.SnapshotCopy."}
    - {of: [ssm/Association], name: instanceId, note: "Use targets."}
  defaults:
    - {of: [redshift/Cluster], name: encrypted, was: "false", now: "true"}
    - {of: [redshift/Cluster], name: publiclyAccessible, was: "true", now: "false"}
    - of: [wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet]
      name: enableMachineLearning
      was: "true"
      now: "false"

- provider: gcp
  major: 9
  source: pulumi/registry, gcp's guides/9-0-migration.md
  properties:
    - {of: [bigtable/TableIamBinding, bigtable/TableIamMember, bigtable/TableIamPolicy], name: instance, use: instanceName}
  defaults:
    - {of: [alloydb/Cluster], name: deletionProtection, was: "false", now: "true"}
    - {of: [bigquery/TableView], name: useLegacySql, was: "true", now: unset}
    - {of: [projects/Service], name: disableOnDestroy, was: "true", now: "false"}
    - {of: [securesourcemanager/Instance], name: deletionPolicy, was: DELETE, now: PREVENT}

- provider: gcp
  major: 10
  source: pulumi/registry, gcp's guides/10-0-migration.md
  next: pulumi up --refresh --run-program
  defaults:
    - {of: [compute/BackendService, compute/GlobalForwardingRule], name: loadBalancingScheme, was: EXTERNAL, now: EXTERNAL_MANAGED}

- provider: azure-native
  major: 3
  source: pulumi/registry, azure-native's guides/from-v2-to-v3
  dated_modules_are_gone: true
  modules:
    cache: [redis, redisenterprise]
    devices: [iothub, deviceprovisioningservices]
    documentdb: [cosmosdb]
    insights: [monitor, applicationinsights]
    network: [dns, privatedns, dnsresolver, frontdoor, trafficmanager]
    netapp: [netapp]
  types:
    dbforpostgresql/Cluster: dbforpostgresql/ServerGroupCluster
    dbforpostgresql/Role: dbforpostgresql/ServerGroupRole
