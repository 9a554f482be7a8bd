# What the guide to a major version says that a diff of two catalogs cannot. A test checks each
# row against both catalogs.
#
#   next        the first deployment, where the guide prescribes it
#   companions  packages that are built on the provider, and their first major version on the new one
#   modules     where a module's types went; the guide says that the move replaces nothing
#   types       likewise for single types
#   notes       what to do without a type that is gone
#   constants   TypeScript's hand-written names that are gone. Each became a `type`, or the member of an
#               `enum` that * stands for; `members` holds those that are spelled otherwise, or are none
#   properties  renames (`use`, with `values` if they change), and notes on what was removed. `use`
#               may be a path into objects. `was` is what an input that is now required meant when left out
#   defaults    inputs that mean something else when they are left out; `doubt` is why it is not safe
#               to write the old value out

- provider: aws
  major: 6
  source: pulumi/registry, aws's guides/6-0-migration.md; the properties' own deprecation notices in 5
  companions: {awsx: 2, eks: 2}
  modules:
    applicationloadbalancing: [alb]
    elasticloadbalancing: [elb]
    elasticloadbalancingv2: [lb]
  types:
    getAmi: ec2/getAmi
    getAmiIds: ec2/getAmiIds
    getAutoscalingGroups: autoscaling/getAmiIds
    getCanonicalUserId: s3/getCanonicalUserId
    getElasticIp: ec2/getElasticIp
    getPrefixList: ec2/getPrefixList
    cloudtrail/getFunction: cloudfront/getFunction
  notes:
    ec2/getSubnetIds: Use aws.ec2.getSubnets, with a filter on vpc-id.
  constants:
    - {name: sdk, note: "Import the @aws-sdk/client-* package that you need."}
  properties:
    - {of: [autoscaling/Attachment], name: albTargetGroupArn, use: lbTargetGroupArn}
    - {of: [elasticache/ReplicationGroup], name: replicationGroupDescription, use: description}
    - {of: [elasticache/ReplicationGroup], name: numberCacheClusters, use: numCacheClusters}
    - {of: [elasticache/ReplicationGroup], name: availabilityZones, use: preferredCacheClusterAzs}
    - {of: [Provider], name: s3ForcePathStyle, use: s3UsePathStyle}
    - {of: [Provider], name: sharedCredentialsFile, use: sharedCredentialsFiles}
    - {of: [iot/TopicRule], name: kinesis, use: kineses}
    - {of: [ec2/Route], name: instanceId, note: "Use networkInterfaceId, with the instance's primary interface."}
    - {of: [ecs/Cluster], name: capacityProviders, note: "Declare an aws.ecs.ClusterCapacityProviders."}
    - {of: [ecs/Cluster], name: defaultCapacityProviderStrategies, note: "Declare an aws.ecs.ClusterCapacityProviders."}
    - {of: [secretsmanager/Secret], name: rotationLambdaArn, note: "Declare an aws.secretsmanager.SecretRotation."}
    - {of: [secretsmanager/Secret], name: rotationRules, note: "Declare an aws.secretsmanager.SecretRotation."}

- provider: aws
  major: 7
  source: pulumi-aws, docs/version-7-upgrade.md
  next: pulumi up --refresh --run-program
  companions: {awsx: 3, eks: 4}
  constants:  # from the two versions' .d.ts files; the guide lists only some
    - {name: ARN, type: string, note: "Use string."}
    - {name: "*Region", enum: Region, members: {APSouthEast2: APSoutheast2, CNNorthWest1: CNNorthwest1}}
    - {name: "alb/*LoadBalancer", enum: LoadBalancerType}
    - {name: "alb/*", enum: IpAddressType}
    - {name: "autoscaling/*", enum: Metric}
    - {name: "autoscaling/*", enum: NotificationType}
    - {name: "autoscaling/*Metric", enum: Metric}
    - {name: "autoscaling/*MetricsGranularity", enum: MetricsGranularity}
    - {name: "autoscaling/*Notification", enum: NotificationType}
    - {name: iam/Conditions}
    - {name: iam/ConditionArguments}
    - {name: "iam/ManagedPolicies.*", enum: ManagedPolicy, members: {AWSConfigRole: ""}}  # AWS_ConfigRole is another policy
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
    - of: [redshift/Cluster]
      name: encrypted
      was: "false"
      now: "true"
      doubt: AWS has encrypted every new cluster since January 2025, and "false" may decrypt one
    - {of: [redshift/Cluster], name: publiclyAccessible, was: "true", now: "false"}
    - of: [wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet]
      name: enableMachineLearning
      was: "true"
      now: "false"

- provider: gcp
  major: 7
  source: pulumi/registry, gcp's guides/7-0-migration.md; terraform-provider-google's release 5.0.0
  properties:
    - {of: [container/Cluster], name: enableBinaryAuthorization, note: "Use binaryAuthorization.evaluationMode."}
    - of: [secretmanager/SecretReplication]
      name: automatic
      note: "Write auto: {} and deploy that with gcp 6.67 first, and check that the preview replaces no secret."
  defaults:
    - {of: [container/Cluster], name: deletionProtection, was: "false", now: "true"}

- provider: gcp
  major: 8
  source: pulumi/registry, gcp's guides/8-0-migration.md; terraform-provider-google's version_6_upgrade
  notes:
    datastore/DataStoreIndex: Use gcp.firestore.Index.
  properties:
    - {of: [organizations/Project], name: skipDelete, use: deletionPolicy, values: {"true": ABANDON, "false": DELETE}}
    - {of: [alloydb/Cluster], name: network, note: "Use networkConfig.network."}
    - {of: [sql/DatabaseInstanceSettingsIpConfiguration], name: requireSsl, note: "Use sslMode."}
    - {of: [storage/BucketLifecycleRuleCondition], name: noAge, note: "Use sendAgeIfZero, which says the opposite."}
  defaults:
    - of: [activedirectory/Domain, cloudrunv2/Job, cloudrunv2/Service, organizations/Folder]
      name: deletionProtection
      was: "false"
      now: "true"
    - {of: [organizations/Project], name: deletionPolicy, was: DELETE, now: PREVENT}
    - {of: [redis/Cluster], name: deletionProtectionEnabled, was: "false", now: "true"}
    - {of: [workstations/WorkstationConfigHostGceInstance], name: disableSsh, was: "false", now: "true"}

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
    documentdb: [cosmosdb, mongocluster]
    insights: [monitor, applicationinsights]
    network: [dns, privatedns, dnsresolver, frontdoor, trafficmanager]
    netapp: [netapp]
  types:
    dbforpostgresql/Cluster: dbforpostgresql/ServerGroupCluster
    dbforpostgresql/Role: dbforpostgresql/ServerGroupRole

- provider: azuread
  major: 6
  source: the properties' own deprecation notices in 5
  properties:
    - {of: [Application, ServicePrincipal, getApplication, getServicePrincipal], name: applicationId, use: clientId}
    - {of: [getServicePrincipals], name: applicationIds, use: clientIds}
    - {of: [ApplicationPreAuthorized], name: authorizedAppId, use: authorizedClientId}
    - of: [ApplicationCertificate, ApplicationFederatedIdentityCredential, ApplicationPassword, ApplicationPreAuthorized]
      name: applicationObjectId
      note: Use applicationId, with the application's id and not its objectId.

- provider: cloudflare
  major: 6
  source: the deprecation notices in 5, and the descriptions of the same properties in 5 and 6
  notes:
    ZoneSettingsOverride: Declare a cloudflare.ZoneSetting for each setting.
  properties:
    - {of: [Record], name: value, use: content}
    - {of: [Record], name: hostname, note: "Read name."}
    - {of: [Record], name: allowOverwrite, note: "Import the record that exists."}
    - {of: [Record], name: ttl, was: "1", note: "Set it: 1 is automatic."}
    - {of: [ApiTokenPolicy], name: effect, was: allow}
    - {of: [getZone], name: name, use: filter.name}
    - {of: [getZone], name: accountId, use: filter.account.id, note: "Set filter.account.id, and read account.id."}
    - {of: [getZones], name: filter, note: "Give name and account.id to getZones itself."}
    - {of: [getZones], name: zones, use: results}
    - {of: [getAccounts], name: accounts, use: results}
    - {of: [getIpRanges], name: ipv4CidrBlocks, use: ipv4Cidrs}
    - {of: [getIpRanges], name: ipv6CidrBlocks, use: ipv6Cidrs}
    - {of: [Zone], name: zone, use: name}
    - {of: [Zone], name: accountId, use: account.id}
    - {of: [LoadBalancer], name: defaultPoolIds, use: defaultPools}
    - {of: [LoadBalancer], name: fallbackPoolId, use: fallbackPool}
    - {of: [PagesDomain], name: domain, use: name}
    - {of: [Queue], name: name, use: queueName}
    - {of: [Tunnel, ZeroTrustTunnelCloudflared], name: secret, use: tunnelSecret}
    - {of: [Tunnel, ZeroTrustTunnelCloudflared], name: cname, note: "It is the tunnel's id, followed by .cfargotunnel.com."}
    - {of: [Tunnel, ZeroTrustTunnelCloudflared], name: tunnelToken, note: "Call cloudflare.getZeroTrustTunnelCloudflaredToken."}
    - {of: [TunnelConfigConfig, ZeroTrustTunnelCloudflaredConfigConfig], name: ingressRules, use: ingresses}
    - {of: [PagesProjectSourceConfig], name: productionDeploymentEnabled, use: productionDeploymentsEnabled}
    - {of: [WorkersKv], name: key, use: keyName}
    - {of: [WorkerScript, WorkersScript], name: name, use: scriptName}
    - {of: [WorkersRoute], name: scriptName, use: script}

- provider: eks
  major: 3
  source: the two SDKs
  notes:
    VpcCni: Use eks.VpcCniAddon.

- provider: awsx
  major: 2
  source: the descriptions of the same properties in 1 and 2
  properties:
    - {of: [ecr/Image], name: path, use: context}

- provider: tls
  major: 5
  source: the properties' own deprecation notices in 4
  properties:
    - {of: [CertRequest, SelfSignedCert], name: keyAlgorithm, note: "Remove it: it is read from the key."}
    - {of: [LocallySignedCert], name: caKeyAlgorithm, note: "Remove it: it is read from the key."}
