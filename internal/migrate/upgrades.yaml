# What a major version changes that a diff of two catalogs cannot show. rows.go explains the fields,
# and a test checks each row against both catalogs. Sources were read by a model, unless they say that they were run.

- provider: aws
  major: 6
  source: pulumi/registry, aws's guides/6-0-migration.md; the properties' own deprecation notices in 5
  modules:
    applicationloadbalancing: [alb]
    elasticloadbalancing: [elb]
    elasticloadbalancingv2: [lb]
  constants:
    - {name: sdk, note: "Import the @aws-sdk/client-* package that you need."}
  reshapes: &bridge {preview: update, source: "pulumi-terraform-bridge, pulls 1296 and 2912: it reads a list of one and a single value in old state alike"}
  rows:
    - {of: [getAmi], move: ec2/getAmi}
    - {of: [getAmiIds], move: ec2/getAmiIds}
    - {of: [getAutoscalingGroups], move: autoscaling/getAmiIds}
    - {of: [getCanonicalUserId], move: s3/getCanonicalUserId}
    - {of: [getElasticIp], move: ec2/getElasticIp}
    - {of: [getPrefixList], move: ec2/getPrefixList}
    - {of: [cloudtrail/getFunction], move: cloudfront/getFunction}
    - {of: [ec2/getSubnetIds], note: "Use aws.ec2.getSubnets, with a filter on vpc-id."}
    - {of: [autoscaling/Attachment], name: albTargetGroupArn, move: lbTargetGroupArn,
       doubt: "the new input replaces the attachment, and deleting the old one detaches the target group"}
    - {of: &replicationGroupTypes [elasticache/ReplicationGroup, elasticache/getReplicationGroup], name: replicationGroupDescription, move: description, preview: update,
       source: "terraform-provider-aws internal/service/elasticache/replication_group.go: description is not ForceNew (6.x file), and a 4.x Read stores it"}
    - {of: *replicationGroupTypes, name: numberCacheClusters, move: numCacheClusters, preview: update,
       source: "terraform-provider-aws internal/service/elasticache/replication_group.go: num_cache_clusters is not ForceNew (6.x file), and a 4.x Read stores it"}
    - {of: [elasticache/ReplicationGroup], name: availabilityZones, move: preferredCacheClusterAzs, preview: update,
       source: "terraform-provider-aws internal/service/elasticache/replication_group.go: preferred_cache_cluster_azs is not ForceNew (6.x file)"}
    - {of: [Provider], name: s3ForcePathStyle, move: s3UsePathStyle, preview: update,
       source: &providerInput "pulumi-terraform-bridge 3.133 pkg/tfbridge/provider.go: a provider input replaces resources only if marked ForcesProviderReplace"}
    - {of: [Provider], name: sharedCredentialsFile, move: sharedCredentialsFiles, preview: update, source: *providerInput}
    - {of: [iot/TopicRule], name: kinesis, move: kineses, preview: update,
       source: "terraform-provider-aws internal/service/iot/topic_rule.go (5.x): kinesis is not ForceNew"}
    - {of: [organizations/getOrganizationalUnits], name: childrens, move: children}
    - {of: [msk/ClusterBrokerNodeGroupInfo], name: ebsVolumeSize, move: storageInfo.ebsStorageInfo.volumeSize, preview: update,
       source: "terraform-provider-aws internal/service/kafka/cluster.go (5.x): Update handles a change of storage_info with UpdateBrokerStorage"}
    - {of: &firehoseDeliveryStreamExtendedS3ConfigurationTypes [kinesis/FirehoseDeliveryStreamExtendedS3Configuration,
            kinesis/FirehoseDeliveryStreamExtendedS3ConfigurationS3BackupConfiguration,
            kinesis/FirehoseDeliveryStreamRedshiftConfigurationS3BackupConfiguration], name: bufferSize, move: bufferingSize, preview: update,
       source: &bufferSizeSource "terraform-provider-aws internal/service/firehose/delivery_stream.go (5.x excerpts): buffering_size and buffering_interval are not ForceNew"}
    - {of: *firehoseDeliveryStreamExtendedS3ConfigurationTypes, name: bufferInterval, move: bufferingInterval, preview: update, source: *bufferSizeSource}
    - {of: [rds/Cluster, rds/ClusterInstance], name: engine,
       note: "Set it to the cluster's engine, such as aurora-mysql. The old default, aurora, is refused."}
    - {of: [Provider], name: skipGetEc2Platforms, drop: ["*"], preview: update, source: *providerInput}
    - {of: [ec2/Vpc, ec2/DefaultVpc], name: enableClassiclink, drop: ["false"], preview: update,
       source: &goneKeyIsLeftOut "pulumi-terraform-bridge 3.133 pkg/tfshim/sdk-v2/cty.go: an old key that the new schema lacks is left out before the diff"}
    - {of: [ec2/Vpc, ec2/DefaultVpc], name: enableClassiclinkDnsSupport, drop: ["false"], preview: update, source: *goneKeyIsLeftOut}
    - {of: [kinesis/FirehoseDeliveryStream], name: s3Configuration, note: "Move it into the destination's own configuration."}
    - {of: [ec2/Route, ec2/RouteTableRoute], name: instanceId, move: networkInterfaceId, read: {ec2/Instance.id: primaryNetworkInterfaceId},
       note: "Use networkInterfaceId, with the instance's primary interface."}
    - {of: [ecs/Cluster], name: capacityProviders, note: &capacityProvidersNote "Declare an aws.ecs.ClusterCapacityProviders."}
    - {of: [ecs/Cluster], name: defaultCapacityProviderStrategies, note: *capacityProvidersNote}
    - {of: [secretsmanager/Secret], name: rotationLambdaArn, note: &rotationLambdaArnNote "Declare an aws.secretsmanager.SecretRotation."}
    - {of: [secretsmanager/Secret], name: rotationRules, note: *rotationLambdaArnNote}

- provider: aws
  major: 7
  source: pulumi-aws, docs/version-7-upgrade.md
  next: pulumi up --refresh --run-program
  outputs_may_be_unset: true
  unseen: [tags outputs no longer hold default tags, getAmi needs an owner, userData is stored in clear]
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
  reshapes: *bridge
  rows:
    - {of: [ec2/getVpcIamPool], move: ec2/getVpcIpamPool}
    - {of: [ec2/getVpcIamPoolCidrs], move: ec2/getVpcIpamPoolCidrs}
    - {of: [ec2/getVpcIamPools], move: ec2/getVpcIpamPools}
    - {of: [Provider], name: assumeRole, move: assumeRoles, preview: update, source: *providerInput}
    - {of: [s3/Bucket], name: loggings, move: logging, preview: update,
       source: "terraform-provider-aws internal/service/s3/bucket.go (4.x): logging is not ForceNew; pulumi-aws's own guide to 7 expects no diff"}
    - {of: [batch/ComputeEnvironment, batch/getComputeEnvironment], name: computeEnvironmentName, move: name, preview: update,
       source: &computeEnvironmentNameSource "a run under Pulumi's engine, with terraform-provider-aws 5.100 and 6.46. The state upgrader needs the guide's `pulumi up --refresh --run-program`"}
    - {of: [batch/ComputeEnvironment], name: computeEnvironmentNamePrefix, move: namePrefix, preview: update, source: *computeEnvironmentNameSource}
    - {of: [rds/Instance], name: name, move: dbName, preview: update,
       source: "terraform-provider-aws internal/service/rds/instance.go: Read has stored db_name since 4.x"}
    - {of: [directconnect/GatewayAssociation], name: vpnGatewayId, move: associatedGatewayId, preview: update,
       source: "terraform-provider-aws internal/service/directconnect/gateway_association.go: associated_gateway_id is ForceNew, but Read stores it in every version seen (3.x to 6.x)"}
    - {of: [ec2/Eip], name: vpc, move: domain, set: {"true": vpc}, preview: update,
       source: "a run under Pulumi's engine, with terraform-provider-aws 5.100 and 6.46"}
    - {of: [apigateway/Deployment], name: stageName, drop: [""], preview: update, source: *goneKeyIsLeftOut,
       note: "Declare an aws.apigateway.Stage, and import the live stage into it."}
    - {of: [apigateway/Deployment], name: stageDescription, note: "Set it on an aws.apigateway.Stage."}
    - {of: [apigateway/Deployment], name: invokeUrl, note: "Read it from an aws.apigateway.Stage."}
    - {of: [apigateway/Deployment], name: executionArn, note: "Read it from an aws.apigateway.Stage."}
    - {of: [batch/JobQueue], name: computeEnvironments, note: "Use computeEnvironmentOrders."}
    - {of: [ec2/FlowLog], name: logGroupName, move: logDestination, read: {cloudwatch/LogGroup.name: arn, cloudwatch/LogGroup.id: arn},
       note: "Use logDestination, with the log group's ARN."}
    - {of: [ec2/Instance], name: cpuCoreCount, move: cpuOptions.coreCount, preview: update,
       source: &cpuCoreCountSource "terraform-provider-aws internal/service/ec2/ec2_instance.go (5.x): Read stores cpu_options beside the old inputs"}
    - {of: [ec2/SpotInstanceRequest], name: cpuCoreCount, move: cpuOptions.coreCount,
       doubt: &cpuCoreCountDoubt "the new input is not in the old state, so it forces a replacement"}
    - {of: [ec2/Instance], name: cpuThreadsPerCore, move: cpuOptions.threadsPerCore, preview: update, source: *cpuCoreCountSource}
    - {of: [ec2/SpotInstanceRequest], name: cpuThreadsPerCore, move: cpuOptions.threadsPerCore, doubt: *cpuCoreCountDoubt}
    - {of: [eks/Addon], name: resolveConflicts, move: resolveConflictsOnCreate, set: {OVERWRITE: OVERWRITE, NONE: NONE}, add: {resolveConflictsOnUpdate: "*"}, preview: update,
       note: "Use resolveConflictsOnCreate and resolveConflictsOnUpdate.",
       source: "terraform-provider-aws internal/service/eks/addon.go (6.x): neither new input is ForceNew, and both accept OVERWRITE and NONE"}
    - {of: [guardduty/OrganizationConfiguration], name: autoEnable, move: autoEnableOrganizationMembers, set: {"true": NEW, "false": NONE}, preview: update,
       source: "terraform-provider-aws internal/service/guardduty/organization_configuration.go (6.x): auto_enable_organization_members is not ForceNew"}
    - {of: [apigateway/Account], name: resetOnDelete, drop: ["true"], preview: update,
       note: "Remove it: the settings are now always reset.",
       source: "pulumi-terraform-bridge 3.133 pkg/convert/object.go: an old key that the new schema lacks is ignored"}
    - {of: [wafv2/WebAclRuleStatementRateBasedStatement], name: aggregateKeyType, add: {aggregateKeyType: IP}, preview: update,
       source: "terraform-provider-aws internal/service/wafv2/schemas.go (5.x): the default IP is in the state, is valid, and is not ForceNew"}
    - {of: [opensearch/Domain, opensearch/getDomain], name: kibanaEndpoint, note: "Read dashboardEndpoint."}
    - {of: [eks/Cluster], name: certificateAuthorities, move: certificateAuthority}
    - {of: [redshift/Cluster], name: logging, note: "Declare an aws.redshift.Logging."}
    - {of: [redshift/Cluster], name: snapshotCopy, note: "Declare an aws.redshift.SnapshotCopy."}
    - {of: [ssm/Association], name: instanceId, note: "Use targets."}
    - {of: [redshift/Cluster], name: encrypted, add: {encrypted: "false"}, default: "true",
       doubt: "AWS has encrypted every new cluster since January 2025, and \"false\" may decrypt one"}
    - {of: [redshift/Cluster], name: publiclyAccessible, add: {publiclyAccessible: "true"}, default: "false", preview: same,
       source: "terraform-provider-aws internal/service/redshift/cluster.go (5.x): the default true is in the state, and is not ForceNew"}
    - {of: [wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet], name: enableMachineLearning, add: {enableMachineLearning: "true"}, default: "false", preview: update,
       source: "terraform-provider-aws internal/service/wafv2/schemas.go (5.x): a plain boolean with default true, not ForceNew"}

- provider: gcp
  major: 7
  source: pulumi/registry, gcp's guides/7-0-migration.md; terraform-provider-google's release 5.0.0
  unseen: [labels are no longer authoritative]
  reshapes: *bridge
  rows:
    - {of: [container/Cluster], name: enableBinaryAuthorization, drop: ["false"], preview: update, source: *goneKeyIsLeftOut,
       note: "Use binaryAuthorization.evaluationMode."}
    - {of: [secretmanager/SecretReplication], name: automatic, move: auto, set: {"true": "{}"},
       note: "Write auto: {} and deploy that with gcp 6.67 first, and check that the preview replaces no secret.",
       doubt: "unless gcp 6.67 has deployed it first, this may replace the secret"}
    - {of: [container/Cluster], name: deletionProtection, add: {deletionProtection: "false"}, default: "true", preview: update,
       source: "terraform-provider-google-beta services/container/resource_container_cluster.go (6.x or later): not ForceNew; new, so the old state lacks it"}

- provider: gcp
  major: 8
  source: pulumi/registry, gcp's guides/8-0-migration.md; terraform-provider-google's version_6_upgrade
  unseen: [resources get the label goog-pulumi-provisioned, a backend service has new defaults]
  reshapes: *bridge
  rows:
    - {of: [datastore/DataStoreIndex], note: "Use gcp.firestore.Index."}
    - {of: [organizations/Project], name: skipDelete, move: deletionPolicy, set: {"true": ABANDON, "false": DELETE}, preview: update,
       source: &skipDeleteSource "terraform-provider-google-beta services/resourcemanager/resource_google_project.go (7.x): deletion_policy is not ForceNew, and accepts DELETE and ABANDON"}
    - {of: [alloydb/Cluster], name: network, note: "Use networkConfig.network."}
    # Where both were set they had to agree, so requireSsl can go.
    - {of: [sql/DatabaseInstanceSettingsIpConfiguration], name: requireSsl, move: sslMode, drop: ["*"], if_set: {sslMode: true}, preview: update,
       set: {"false": ALLOW_UNENCRYPTED_AND_ENCRYPTED, "true": TRUSTED_CLIENT_CERTIFICATE_REQUIRED}, only_if: {"true": {databaseVersion: "(POSTGRES|MYSQL).*"}},
       note: "Use sslMode: true was TRUSTED_CLIENT_CERTIFICATE_REQUIRED, or ENCRYPTED_ONLY for SQL Server.",
       source: "terraform-provider-google-beta services/sql/resource_sql_database_instance.go (6.x or later): ssl_mode is not ForceNew, and accepts both values"}
    - {of: [bigquery/Table], name: allowResourceTagsOnDeletion, drop: ["true"], preview: update, source: *goneKeyIsLeftOut}
    - {of: [compute/BackendServiceIap, compute/RegionBackendServiceIap], name: enabled, add: {enabled: "true"}, note: "Set it: it was on wherever iap was given."}
    - {of: [storage/BucketLifecycleRuleCondition], name: noAge, drop: ["true"], note: "Use sendAgeIfZero, which says the opposite."}
    - {of: [activedirectory/Domain], name: deletionProtection, add: {deletionProtection: "false"}, default: "true", preview: update,
       source: "magic-modules mmv1/products/activedirectory/Domain.yaml: a virtual field that is not immutable; the old state lacks it"}
    - {of: [cloudrunv2/Job], name: deletionProtection, add: {deletionProtection: "false"}, default: "true", preview: update,
       source: "terraform-provider-google-beta services/cloudrunv2/resource_cloud_run_v2_job.go (7.x): not ForceNew; the old state lacks it"}
    - {of: [cloudrunv2/Service], name: deletionProtection, add: {deletionProtection: "false"}, default: "true", preview: update,
       source: "magic-modules mmv1/products/cloudrunv2/Service.yaml: a virtual field that is not immutable; the old state lacks it"}
    - {of: [organizations/Folder], name: deletionProtection, add: {deletionProtection: "false"}, default: "true", preview: update,
       source: "a run under Pulumi's engine, with terraform-provider-google 5 and 6"}
    - {of: [organizations/Project], name: deletionPolicy, add: {deletionPolicy: DELETE}, default: PREVENT, preview: update, source: *skipDeleteSource}
    - {of: [redis/Cluster], name: deletionProtectionEnabled, add: {deletionProtectionEnabled: "false"}, default: "true", preview: update,
       source: "terraform-provider-google-beta services/redis/resource_redis_cluster.go (7.x): a plain boolean, not ForceNew"}
    - {of: [workstations/WorkstationConfigHostGceInstance], name: disableSsh, add: {disableSsh: "false"}, default: "true", preview: update,
       source: "terraform-provider-google-beta services/workstations/resource_workstations_workstation_config.go (6.x or later): a plain boolean, not ForceNew"}

- provider: gcp
  major: 9
  source: pulumi/registry, gcp's guides/9-0-migration.md
  unseen: [inputs are validated more strictly]
  outputs_may_be_unset: true
  reshapes: *bridge
  rows:
    - {of: [bigtable/TableIamBinding, bigtable/TableIamMember, bigtable/TableIamPolicy, bigtable/getTableIamPolicy], name: instance, move: instanceName, preview: update,
       source: "a run under Pulumi's engine, with terraform-provider-google 6 and 7"}
    - {of: [compute/Subnetwork], name: enableFlowLogs, drop: ["true"], if_set: {logConfig: true}, preview: update, source: *goneKeyIsLeftOut,
       note: "Flow logs are on where logConfig is set."}
    - {of: [alloydb/Cluster], name: deletionProtection, add: {deletionProtection: "false"}, default: "true", preview: update,
       source: "terraform-provider-google-beta services/alloydb/resource_alloydb_cluster.go (7.x): a plain boolean, not ForceNew"}
    - {of: [bigquery/TableView], name: useLegacySql, add: {useLegacySql: "true"}, default: unset, preview: same,
       source: "terraform-provider-google resource_bigquery_table.go (before 7): the default true is in the state, and is not ForceNew"}
    - {of: [projects/Service], name: disableOnDestroy, add: {disableOnDestroy: "true"}, default: "false", preview: same,
       source: "terraform-provider-google resource_google_project_service.go (before 7): the default true is in the state, and is not ForceNew"}
    - {of: [securesourcemanager/Instance], name: deletionPolicy, add: {deletionPolicy: DELETE}, default: PREVENT, preview: update,
       source: "terraform-provider-google-beta services/securesourcemanager/resource_secure_source_manager_instance.go (7.x): not ForceNew, and no validator"}

- provider: gcp
  major: 10
  source: pulumi/registry, gcp's guides/10-0-migration.md
  unseen: [a guestAccelerator count of 0 replaces an instance]
  next: pulumi up --refresh --run-program
  reshapes: *bridge
  rows:
    - {of: [compute/BackendService], name: loadBalancingScheme, add: {loadBalancingScheme: EXTERNAL}, default: EXTERNAL_MANAGED, preview: same,
       source: "terraform-provider-google-beta services/compute/resource_compute_backend_service.go (with the new default): still accepts EXTERNAL, the old default, and is not ForceNew"}
    - {of: [compute/GlobalForwardingRule], name: loadBalancingScheme, add: {loadBalancingScheme: EXTERNAL}, default: EXTERNAL_MANAGED, preview: same,
       source: "terraform-provider-google-beta services/compute/resource_compute_global_forwarding_rule.go (7.x): the default EXTERNAL is in the state, and is not ForceNew"}

- provider: azure-native
  major: 3
  source: pulumi/registry, azure-native's guides/from-v2-to-v3; Azure's reference for OutboundVnetRouting
  unseen: [resources move to newer API versions]
  dated_modules_are_gone: true
  outputs_may_be_unset: true
  modules:
    cache: [redis, redisenterprise]
    devices: [iothub, deviceprovisioningservices]
    documentdb: [cosmosdb, mongocluster]
    insights: [monitor, applicationinsights]
    network: [dns, privatedns, dnsresolver, frontdoor, trafficmanager]
    netapp: [netapp]
  rows:
    - {of: [dbformysql/v20171201,
            dbformysql/v20171201preview,
            dbformysql/v20180601,
            dbforpostgresql/v20171201,
            dbforpostgresql/v20171201preview,
            dbforpostgresql/v20180601],
       note: "These are the types of Single Server, whose names now start with SingleServer. The plain names are those of Flexible Server, another service."}
    - {of: [dbforpostgresql/Cluster], move: dbforpostgresql/ServerGroupCluster}
    - {of: [dbforpostgresql/Role], move: dbforpostgresql/ServerGroupRole}
    - {of: [containerservice/ManagedCluster], name: enablePodSecurityPolicy, drop: ["false"], preview: update,
       source: "pulumi-azure-native provider/pkg/provider/diff.go (older file): only a key that the new schema marks ForceNew replaces, and this one is gone"}
    - {of: [web/WebApp, web/WebAppSlot], name: vnetRouteAllEnabled, move: outboundVnetRouting.applicationTraffic, preview: update,
       source: &vnetRouteAllEnabledSource "pulumi-azure-native provider/pkg/gen/replacement.go: for a web app it lists only location and kind"}
    - {of: [web/WebApp, web/WebAppSlot], name: vnetImagePullEnabled, move: outboundVnetRouting.imagePullTraffic, preview: update, source: *vnetRouteAllEnabledSource}
    - {of: [web/WebApp, web/WebAppSlot], name: vnetContentShareEnabled, move: outboundVnetRouting.contentShareTraffic, preview: update, source: *vnetRouteAllEnabledSource}

- provider: azuread
  major: 6
  source: terraform-provider-azuread's 3.0-upgrade-guide; the properties' own deprecation notices in 5
  unseen: [IDs are paths and no longer bare UUIDs]
  outputs_may_be_unset: true
  rows:
    - {of: [ServicePrincipal, Application, getApplication, getServicePrincipal], name: applicationId, move: clientId, preview: update, deploy_first: "5.43",
       source: "pulumi-azuread provider/resources.go: from 6.10 a hook copies applicationId to clientId, which is ForceNew"}
    - {of: [getServicePrincipals], name: applicationIds, move: clientIds}
    - {of: [ApplicationPreAuthorized], name: authorizedAppId, move: authorizedClientId, preview: update, deploy_first: "5.43",
       source: "terraform-provider-azuread internal/services/applications/application_pre_authorized_resource.go: authorized_client_id is ForceNew; Read stores it from 2.44, which is pulumi-azuread 5.43"}
    - {of: [DirectoryRoleAssignment], name: appScopeObjectId, move: appScopeId, preview: update, deploy_first: "5.26",
       source: "terraform-provider-azuread internal/services/directoryroles/directory_role_assignment_resource.go: app_scope_id is ForceNew; Read stores it from 2.26, which is pulumi-azuread 5.26"}
    - {of: [ApplicationCertificate,
            ApplicationFederatedIdentityCredential,
            ApplicationPassword,
            ApplicationPreAuthorized], name: applicationObjectId, move: applicationId, read: {Application.objectId: id, Application.id: id, ApplicationRegistration.objectId: id, ApplicationRegistration.id: id}, preview: update, deploy_first: "5.43",
       note: "Use applicationId, with the application's id and not its objectId.",
       source: "terraform-provider-azuread internal/services/applications/application_*_resource.go: application_id is ForceNew; Read stores it as /applications/ID from 2.44, which is pulumi-azuread 5.43"}

- provider: cloudflare
  major: 6
  source: terraform-provider-cloudflare's version-5-upgrade guide, and its schemas at 4.49.1 and 5.22.0; cloudflare/tf-migrate
  unseen: [old state is migrated, the API now chooses some defaults of Access applications and Logpush jobs]
  outputs_may_be_unset: true
  rows:
    - {of: [Argo], note: "Declare a cloudflare.ArgoSmartRouting or a cloudflare.ArgoTieredCaching."}
    - {of: [WorkerRoute], move: WorkersRoute, note: "Remove the old one from the state with `pulumi state delete`, and import the live route."}
    - {of: [WorkerSecret], note: &workerSecretNote "Give the script a binding of the type secret_text."}
    - {of: [WorkersSecret], note: *workerSecretNote}
    - {of: [WorkersDomain], move: WorkersCustomDomain, note: "Remove the old one from the state with `pulumi state delete`, and import the live domain."}
    - {of: [WorkerRoute], name: scriptName, move: script, doubt: "the resource's type changes too"}
    - {of: [ZoneSettingsOverride], note: "Declare a cloudflare.ZoneSetting for each setting."}
    - {of: [getApiTokenPermissionGroups], note: "Call cloudflare.getApiTokenPermissionGroupsList."}
    - {of: [getRecord], note: "Call cloudflare.getDnsRecord."}
    - {of: [getTunnel], note: "Call cloudflare.getZeroTrustTunnelCloudflared."}
    - {of: [Record], name: value, move: content, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/dns_record/schema.go: content is not RequiresReplace"}
    # A new record's name is the one that it was given, so reading that is no fix.
    - of: [Record]
      name: hostname
      note: "Read name, with the zone's name after it unless it has that."
      doubt: &addsLookUp "it adds a look-up, which the API token must be allowed to make"
      code:
        Python: >-
          <core.Output>.all(<it>.name, <sdk.get_zone_output>(zone_id=<it>.zone_id, opts=<core.InvokeOptions>(parent=<it>)).name).apply(lambda
          names: names[1] if names[0] in ("@", names[1]) else names[0].removesuffix("." + names[1]) + "." + names[1])
        TypeScript: >-
          <core.all>([<it>.name, <sdk.getZoneOutput>({ zoneId: <it>.zoneId }, { parent: <it> }).name]).apply(([name, zone]) =>
          name === "@" ? zone : `.${name}`.endsWith(`.${zone}`) ? name : `${name}.${zone}`)
    - {of: [Record], name: allowOverwrite, drop: ["*"], preview: update,
       effect: "Creating a record now fails if it exists; import it then.",
       note: "Remove it, and import a record that exists.",
       source: "terraform-provider-cloudflare 5.22.0 internal/services/dns_record/schema.go: the input is gone, and the keys that replace keep their names"}
    - {of: [Record], name: ttl, add: {ttl: "1"}, note: "Set it: 1 is automatic.", preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/dns_record/schema.go: ttl is not RequiresReplace, and has no validator"}
    - {of: [ApiTokenPolicy], name: effect, add: {effect: allow},
       doubt: &unreadableState "the new provider may be unable to read this resource's old state, and the preview then fails"}
    - {of: [ApiTokenPolicy], name: permissionGroups, reshape: id, doubt: *unreadableState}
    - {of: [ApiTokenPolicy], name: resources, note: "Encode the map as JSON.", doubt: *unreadableState,
       code: {Python: "<core.Output>.json_dumps(<it>)", TypeScript: "<core.jsonStringify>(<it>)", Go: "<core.JSONMarshal>(<it>)"}}
    - {of: [AccessApplication, ZeroTrustAccessApplication], name: policies, reshape: id, doubt: *unreadableState}
    - {of: [EmailRoutingSettings], name: enabled, drop: ["true"], preview: update, note: "Routing is on for as long as the resource exists.",
       source: &emailRoutingSource "terraform-provider-cloudflare 5.22.0 internal/services/email_routing_settings: it is an output now, Create enables routing, and only zone_id is RequiresReplace"}
    - {of: [EmailRoutingSettings], name: skipWizard, drop: ["*"], preview: update, source: *emailRoutingSource}
    - {of: [Provider], name: apiClientLogging, drop: ["*"], preview: update, source: *providerInput}
    - {of: [Provider], name: maxBackoff, drop: ["*"], preview: update, source: *providerInput}
    - {of: [Provider], name: minBackoff, drop: ["*"], preview: update, source: *providerInput}
    - {of: [Provider], name: retries, drop: ["*"], preview: update, source: *providerInput}
    - {of: [Provider], name: rps, drop: ["*"], preview: update, source: *providerInput}
    - {of: [Account], name: enforceTwofactor, move: settings.enforceTwofactor, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/account/schema.go: settings is not RequiresReplace"}
    - {of: [AccountMember], name: emailAddress, move: email,
       doubt: &lostKey "the new input forces a replacement, since the provider cannot find it in the old state"}
    - {of: [AccountMember], name: roleIds, move: roles, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/account_member/schema.go: these inputs are not RequiresReplace"}
    - {of: [getZone], name: name, move: filter.name, add: {filter.match: all}, if_set: {zoneId: false}}
    - {of: [getZone], name: accountId, move: filter.account.id, add: {filter.match: all}, read: {accountId: account.id}, note: "Set filter.account.id, and read account.id."}
    - {of: [getZones], name: filter, note: "Give name and account.id to getZones itself."}
    - {of: [getZones], name: zones, move: results}
    - {of: [getAccounts], name: accounts, move: results}
    - {of: [getIpRanges], name: ipv4CidrBlocks, move: ipv4Cidrs}
    - {of: [getIpRanges], name: ipv6CidrBlocks, move: ipv6Cidrs}
    - {of: [Zone], name: zone, move: name, preview: update,
       source: &zoneSource "pulumi-cloudflare provider/resources.go: TransformFromState moves zone and accountId to the new keys; TestZoneUpgrade asserts no replacement"}
    - {of: [Zone], name: accountId, move: account.id, preview: update, source: *zoneSource}
    - {of: [Zone], name: jumpStart, drop: ["*"], preview: update,
       effect: "A zone that is created anew is not scanned for records.",
       source: &jumpStartSource "terraform-provider-cloudflare 5.22.0 internal/services/zone/schema.go: only name and account are RequiresReplace, and the hook in pulumi-cloudflare fills them"}
    - {of: [Zone], name: plan, drop: [free], note: "Declare a cloudflare.ZoneSubscription.", preview: update, source: *jumpStartSource}
    - {of: [ZoneCacheReserve], name: enabled, move: value, set: {"true": "on", "false": "off"}, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/zone_cache_reserve/schema.go: value, which accepts on and off, is not RequiresReplace"}
    - {of: [TieredCache], name: cacheType, move: value, set: {smart: "on", "off": "off"}, preview: update,
       note: "For generic, declare a cloudflare.ArgoTieredCaching.",
       source: "terraform-provider-cloudflare 5.22.0 internal/services/tiered_cache/schema.go: value, which accepts on and off, is not RequiresReplace"}
    - {of: [CustomPages], name: type, move: identifier, doubt: *lostKey}
    - {of: [HostnameTlsSetting], name: setting, move: settingId, doubt: *lostKey}
    - {of: [LogpullRetention], name: enabled, move: flag, doubt: *lostKey}
    - {of: [LogpushJobOutputOptions], name: cve20214428, move: cve202144228, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/logpush_job/schema.go: output_options is not RequiresReplace"}
    - {of: [LogpushOwnershipChallenge], name: ownershipChallengeFilename, move: filename}
    - {of: [Snippet], name: name, move: snippetName, doubt: *lostKey}
    - {of: [Snippet], name: mainModule, move: metadata.mainModule, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/snippet/schema.go: these inputs are not RequiresReplace"}
    - {of: [AccessCaCertificate, ZeroTrustAccessShortLivedCertificate], name: applicationId, move: appId, doubt: *lostKey}
    - {of: [CertificatePack], name: waitForActiveStatus, drop: ["false"], preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/certificate_pack/schema.go: the input is gone, and the keys that replace keep their names"}
    - {of: [CustomHostname], name: waitForSslPendingValidation, drop: ["false"], preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/custom_hostname/schema.go: the input is gone, and the keys that replace keep their names"}
    - {of: [OriginCaCertificate, AccessServiceToken, ZeroTrustAccessServiceToken], name: minDaysForRenewal, note: "Nothing renews it any more."}
    - {of: [TeamsList, ZeroTrustList], name: items, reshape: value, doubt: *unreadableState}
    - {of: [WorkerCronTrigger, WorkersCronTrigger], name: schedules, reshape: cron, doubt: *unreadableState}
    - {of: [RulesetRuleActionParameters], name: cookieFields, reshape: name, doubt: *unreadableState}
    - {of: [RulesetRuleActionParameters], name: requestFields, reshape: name, doubt: *unreadableState}
    - {of: [RulesetRuleActionParameters], name: responseFields, reshape: name, doubt: *unreadableState}
    - {of: [LoadBalancer], name: defaultPoolIds, move: defaultPools, doubt: *unreadableState}
    - {of: [LoadBalancer], name: fallbackPoolId, move: fallbackPool, doubt: *unreadableState}
    - {of: [PagesDomain], name: domain, move: name, doubt: *lostKey}
    - {of: [Queue], name: name, move: queueName, doubt: *unreadableState}
    - {of: [Tunnel, ZeroTrustTunnelCloudflared], name: secret, move: tunnelSecret, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/zero_trust_tunnel_cloudflared/schema.go: tunnel_secret is not RequiresReplace"}
    - {of: [Tunnel, ZeroTrustTunnelCloudflared], name: cname, read: {cname: "{id}.cfargotunnel.com"},
       note: "It is the tunnel's id, followed by .cfargotunnel.com."}
    - of: [Tunnel, ZeroTrustTunnelCloudflared]
      name: tunnelToken
      note: "Call cloudflare.getZeroTrustTunnelCloudflaredToken."
      doubt: *addsLookUp
      code:
        Python: >-
          <core.Output>.secret(<sdk.get_zero_trust_tunnel_cloudflared_token_output>(account_id=<it>.account_id, tunnel_id=<it>.id,
          opts=<core.InvokeOptions>(parent=<it>)).token)
        TypeScript: >-
          <core.secret>(<sdk.getZeroTrustTunnelCloudflaredTokenOutput>({ accountId: <it>.accountId, tunnelId: <it>.id }, { parent: <it> }).token)
        Go: >-
          <core.ToSecret>(<sdk.GetZeroTrustTunnelCloudflaredTokenOutput>(<ctx>,
          <sdk.GetZeroTrustTunnelCloudflaredTokenOutputArgs>{AccountId: <it>.AccountId, TunnelId: <it>.ID()}, <core.Parent>(<it>)).Token()).(<core.StringOutput>)
    - {of: [TunnelConfigConfig, ZeroTrustTunnelCloudflaredConfigConfig], name: ingressRules, move: ingresses, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/zero_trust_tunnel_cloudflared_config/schema.go: config is not RequiresReplace"}
    - {of: [PagesProjectSourceConfig], name: productionDeploymentEnabled, move: productionDeploymentsEnabled, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/pages_project/schema.go: source is not RequiresReplace"}
    - {of: [WorkersKv], name: key, move: keyName, doubt: *lostKey}
    - {of: [WorkerScript, WorkersScript], name: name, move: scriptName, doubt: *lostKey}
    - {of: [WorkerScript, WorkersScript], name: module, move: mainModule, set: {"true": worker.js}, drop: ["false"], preview: update,
       note: "Set mainModule to a file name, such as worker.js, where it was true.",
       source: &moduleSource "terraform-provider-cloudflare 5.22.0 internal/services/workers_script/schema.go: these inputs are not RequiresReplace"}
    - {of: [WorkerScript, WorkersScript], name: analyticsEngineBindings, move: bindings, add: {bindings.type: analytics_engine}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: d1DatabaseBindings, move: bindings, add: {bindings.type: d1}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: hyperdriveConfigBindings, note: "Move them into bindings, with the type hyperdrive."}
    - {of: [WorkerScript, WorkersScript], name: kvNamespaceBindings, move: bindings, add: {bindings.type: kv_namespace}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: plainTextBindings, move: bindings, add: {bindings.type: plain_text}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: queueBindings, note: "Move them into bindings, with the type queue."}
    - {of: [WorkerScript, WorkersScript], name: r2BucketBindings, move: bindings, add: {bindings.type: r2_bucket}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: secretTextBindings, move: bindings, add: {bindings.type: secret_text}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: serviceBindings, move: bindings, add: {bindings.type: service}, preview: update, source: *moduleSource}
    - {of: [WorkerScript, WorkersScript], name: webassemblyBindings, note: "Move them into bindings, with the type wasm_module."}
    - {of: [WorkersRoute], name: scriptName, move: script, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/workers_route/schema.go: script is not RequiresReplace"}
    - {of: &tunnelConfigConfigOriginRequestTypes [TunnelConfigConfigOriginRequest,
            ZeroTrustTunnelCloudflaredConfigConfigOriginRequest], name: connectTimeout, set: {"(\\d+)s": "$1"}, doubt: *unreadableState}
    - {of: &tunnelConfigConfigIngressRuleOriginRequestTypes [TunnelConfigConfigIngressRuleOriginRequest,
            ZeroTrustTunnelCloudflaredConfigConfigIngressRuleOriginRequest], name: connectTimeout, set: {"(\\d+)s": "$1"}, preview: update,
       source: &connectTimeoutSource "terraform-provider-cloudflare 5.22.0 internal/services/zero_trust_tunnel_cloudflared_config/schema.go: config is not RequiresReplace, and the old ingressRules are dropped unread"}
    - {of: *tunnelConfigConfigOriginRequestTypes, name: keepAliveTimeout, set: {"(\\d+)s": "$1"}, doubt: *unreadableState}
    - {of: *tunnelConfigConfigIngressRuleOriginRequestTypes, name: keepAliveTimeout, set: {"(\\d+)s": "$1"}, preview: update, source: *connectTimeoutSource}
    - {of: *tunnelConfigConfigOriginRequestTypes, name: tcpKeepAlive, set: {"(\\d+)s": "$1"}, doubt: *unreadableState}
    - {of: *tunnelConfigConfigIngressRuleOriginRequestTypes, name: tcpKeepAlive, set: {"(\\d+)s": "$1"}, preview: update, source: *connectTimeoutSource}
    - {of: *tunnelConfigConfigOriginRequestTypes, name: tlsTimeout, set: {"(\\d+)s": "$1"}, doubt: *unreadableState}
    - {of: *tunnelConfigConfigIngressRuleOriginRequestTypes, name: tlsTimeout, set: {"(\\d+)s": "$1"}, preview: update, source: *connectTimeoutSource}
    - {of: *tunnelConfigConfigOriginRequestTypes, name: bastionMode, drop: ["false"], doubt: *unreadableState}
    - {of: *tunnelConfigConfigIngressRuleOriginRequestTypes, name: bastionMode, drop: ["false"], preview: update, source: *connectTimeoutSource}
    - {of: &pagesProjectDeploymentConfigsPreviewTypes [PagesProjectDeploymentConfigsPreview,
            PagesProjectDeploymentConfigsProduction], name: d1Databases, reshape: id, doubt: *unreadableState}
    - {of: *pagesProjectDeploymentConfigsPreviewTypes, name: durableObjectNamespaces, reshape: namespaceId, doubt: *unreadableState}
    - {of: *pagesProjectDeploymentConfigsPreviewTypes, name: kvNamespaces, reshape: namespaceId, doubt: *unreadableState}
    - {of: *pagesProjectDeploymentConfigsPreviewTypes, name: r2Buckets, reshape: name, doubt: *unreadableState}
    - {of: *pagesProjectDeploymentConfigsPreviewTypes, name: environmentVariables, move: envVars, reshape: value, add: {envVars.type: plain_text}, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/pages_project/schema.go: env_vars is not RequiresReplace"}
    - {of: *pagesProjectDeploymentConfigsPreviewTypes, name: secrets, note: "Use envVars, with the type secret_text."}
    - {of: [AccessPolicy, ZeroTrustAccessPolicy], name: applicationId,
       note: "Write the policy into the application's policies before you deploy, or the application loses it."}
    - {of: [AccessPolicy, ZeroTrustAccessPolicy], name: precedence, note: "Set it in the application's policies."}
    - {of: &accessGroupIncludeTypes [AccessGroupInclude,
            AccessGroupRequire,
            AccessGroupExclude,
            AccessPolicyRequire,
            AccessPolicyExclude,
            ZeroTrustAccessGroupInclude,
            ZeroTrustAccessGroupRequire,
            ZeroTrustAccessGroupExclude,
            ZeroTrustAccessPolicyRequire,
            ZeroTrustAccessPolicyExclude], name: everyone, set: {"true": "{}"}, if_set: {"*": false}, doubt: *unreadableState}
    - {of: &accessPolicyIncludeTypes [AccessPolicyInclude, ZeroTrustAccessPolicyInclude], name: everyone, set: {"true": "{}"}, if_set: {"*": false}, preview: update,
       source: &everyoneSource "pulumi-cloudflare provider/resources.go: a hook reshapes the old includes; upstream 5.22.0 replaces a policy only for account_id"}
    - {of: *accessGroupIncludeTypes, name: anyValidServiceToken, set: {"true": "{}"}, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: anyValidServiceToken, set: {"true": "{}"}, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: certificate, set: {"true": "{}"}, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: certificate, set: {"true": "{}"}, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: authMethod, reshape: authMethod, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: authMethod, reshape: authMethod, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: commonName, reshape: commonName, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: commonName, reshape: commonName, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: devicePostures, move: devicePosture, reshape: integrationUid, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: devicePostures, move: devicePosture, reshape: integrationUid, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: emails, move: email, reshape: email, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: emails, move: email, reshape: email, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: emailDomains, move: emailDomain, reshape: domain, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: emailDomains, move: emailDomain, reshape: domain, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: emailLists, move: emailList, reshape: id, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: emailLists, move: emailList, reshape: id, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: geos, move: geo, reshape: countryCode, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: geos, move: geo, reshape: countryCode, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: groups, move: group, reshape: id, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: groups, move: group, reshape: id, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: ips, move: ip, reshape: ip, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: ips, move: ip, reshape: ip, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: ipLists, move: ipList, reshape: id, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: ipLists, move: ipList, reshape: id, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: loginMethods, move: loginMethod, reshape: id, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: loginMethods, move: loginMethod, reshape: id, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: *accessGroupIncludeTypes, name: serviceTokens, move: serviceToken, reshape: tokenId, if_set: {"*": false}, doubt: *unreadableState}
    - {of: *accessPolicyIncludeTypes, name: serviceTokens, move: serviceToken, reshape: tokenId, if_set: {"*": false}, preview: update, source: *everyoneSource}
    - {of: [PageRule], name: status, add: {status: active}, default: disabled, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/page_rule/schema.go: status accepts active, which the state holds, and is not RequiresReplace"}
    - {of: [EmailRoutingCatchAll], name: enabled, add: {enabled: "false"}, default: "true", preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/email_routing_catch_all/schema.go: enabled is not RequiresReplace"}
    - {of: *pagesProjectDeploymentConfigsPreviewTypes, name: failOpen, add: {failOpen: "false"}, default: "true", preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/pages_project/schema.go: fail_open is not RequiresReplace"}
    - {of: [AccessApplication, ZeroTrustAccessApplication], name: type, add: {type: self_hosted}, default: unset, preview: update,
       source: "terraform-provider-cloudflare 5.22.0 internal/services/zero_trust_access_application/schema.go: type accepts self_hosted, and is not RequiresReplace"}

- provider: eks
  major: 3
  source: pulumi/registry, eks's how-to-guides/v3-migration.md
  unseen:
    - nodes move from AL2 to AL2023 unless operatingSystem is set
    - the default node group is replaced
    - in TypeScript a component's properties become Outputs
  constants:  # from the two versions' .d.ts files
    - {name: AccessEntry, note: Use eks.types.input.AccessEntryArgs.}
    - {name: AccessPolicyAssociation, note: Use eks.types.input.AccessPolicyAssociationArgs.}
    - {name: AddonOptions, note: Use eks.AddonArgs.}
    - {name: ClusterCreationRoleProviderOptions, note: Use eks.ClusterCreationRoleProviderArgs.}
    - {name: ClusterNodeGroupOptions, note: Use eks.types.input.ClusterNodeGroupOptionsArgs.}
    - {name: CoreData, note: Use eks.types.output.CoreData.}
    - {name: NodeGroupData, note: Use eks.types.output.NodeGroupData.}
    - {name: NodeGroupOptions, note: Use eks.NodeGroupArgs.}
    - {name: UserMapping, note: Use eks.types.input.UserMappingArgs.}
    - {name: VpcCniOptions, note: Use eks.types.input.VpcCniOptionsArgs.}
  rows:
    - {of: [VpcCni], note: "Use eks.VpcCniAddon."}
    - {of: [Cluster], name: deployDashboard, drop: ["false"], preview: update,
       note: "Deploy the dashboard yourself.",
       source: "pulumi-eks nodejs/eks/cluster.ts: false creates nothing, as leaving it out does"}
    - {of: [Cluster], name: core, read: {core.oidcProvider.arn: oidcProviderArn, core.oidcProvider.url: oidcIssuer, core.clusterSecurityGroup.id: clusterSecurityGroupId}}
    - {of: [Cluster], name: clusterSecurityGroup, read: {clusterSecurityGroup.id: clusterSecurityGroupId}}
    - {of: [Cluster], name: eksClusterIngressRule, read: {eksClusterIngressRule.id: clusterIngressRuleId}}
    - {of: [Cluster, NodeGroup, NodeGroupV2], name: nodeSecurityGroup, read: {nodeSecurityGroup.id: nodeSecurityGroupId}}
    - {of: [VpcCniOptions], name: enableIpv6, note: "Remove it: it follows the cluster's ipFamily."}
    - {of: [VpcCniOptions], name: image, note: "Remove it: the add-on chooses its images."}
    - {of: [VpcCniOptions], name: initImage, note: "Remove it: the add-on chooses its images."}
    - {of: [VpcCniOptions], name: nodeAgentImage, note: "Remove it: the add-on chooses its images."}

- provider: awsx
  major: 2
  source: pulumi-awsx's issue 1148; the descriptions of the same properties in 1 and 2
  rows:
    - {of: [ecr/Image], name: path, move: context, preview: update,
       source: "pulumi-awsx awsx/ecr/image.ts at 1.0.6 and 2.22.0: both pass it as the build context and hash it into the same image name"}
    - {of: [ecr/Image], name: extraOptions, note: "Use platform, args, target or cacheFrom; other options are gone."}
    - {of: [ecr/Image], name: env, note: "Use builderVersion for DOCKER_BUILDKIT, and args for what the build reads."}
    - {of: [ec2/Vpc], name: enableClassiclink, drop: ["false"], preview: update,
       source: &enableClassiclinkSource "pulumi-awsx awsx/ec2/vpc.ts passes it on to aws.ec2.Vpc, where the bridge leaves out a key that is gone"}
    - {of: [ec2/Vpc], name: enableClassiclinkDnsSupport, drop: ["false"], preview: update, source: *enableClassiclinkSource}

- provider: tls
  major: 5
  source: the properties' own deprecation notices in 4
  rows:
    - {of: [CertRequest, SelfSignedCert], name: keyAlgorithm, drop: ["*"], preview: update,
       note: "Remove it: it is read from the key.",
       source: "terraform-provider-tls 4.1.0 internal/provider: key_algorithm is computed, keeps its state, and is not RequiresReplace"}
    - {of: [LocallySignedCert], name: caKeyAlgorithm, drop: ["*"], preview: update,
       note: "Remove it: it is read from the key.",
       source: "terraform-provider-tls 4.1.0 internal/provider: ca_key_algorithm is computed, keeps its state, and is not RequiresReplace"}

- provider: kubernetes
  major: 4
  source: the properties' own deprecation notices in 3
  unseen: [server-side apply is the default]
  gone_modules: [helm/v2]
  outputs_may_be_unset: true
  rows:
    - {of: [Provider], name: enableReplaceCRD, drop: ["*"], preview: update,
       source: &enableReplaceCRDSource "pulumi-kubernetes provider/pkg/provider/provider.go (4.x): DiffConfig replaces only for another cluster, an unknown kubeconfig or renderYamlToDirectory"}
    - {of: [Provider], name: enableDryRun, drop: ["true"], preview: update, source: *enableReplaceCRDSource,
       note: "Use enableServerSideApply, which is now the default."}

- provider: docker
  major: 5
  source: the properties' own deprecation notices in 4
  rows:
    - {of: [Network], name: checkDuplicate, drop: ["*"], preview: update,
       source: "terraform-provider-docker 4.5.0 internal/provider/resource_docker_network.go: check_duplicate, ForceNew in 3, is gone, so the bridge leaves it out"}

- provider: vault
  major: 7
  source: terraform-provider-vault's version_5_upgrade
  unseen: [a kv.SecretV2 no longer gives its data as an output, Vault must be 1.14 or later]
  rows:
    - {of: [okta/AuthBackend], name: ttl, note: "Use tokenTtl, in seconds."}
    - {of: [okta/AuthBackend], name: maxTtl, note: "Use tokenMaxTtl, in seconds."}
